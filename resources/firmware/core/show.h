// The show as it lies in flash. src-main/export/uf2/show-image.ts writes it.
#pragma once
#include <stdint.h>

// It has a checksum of its own, so that the LEDs of a show with a damaged body can be darkened.
typedef struct {
  uint32_t magic;
  uint16_t version, fps;
  uint32_t body_length, body_crc;
  uint16_t led_count, width, channel_map_length;
  uint8_t pin, global_current;
  uint32_t header_crc;
} ShowHeader;

typedef struct {
  uint32_t frame_count, length;
} ShowStream;

// The intro's bytes follow the channel map, and the loop's follow those.
typedef struct {
  ShowStream intro, loop;
  uint16_t channel_map[];
} ShowBody;

// Each gives null if its part is missing, damaged or of another version.
const ShowHeader *show_header(void);
const ShowBody *show_body(const ShowHeader *header);
