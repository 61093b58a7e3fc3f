// The config as it lies in flash. docs/config-format.md describes it, and
// src-main/export/uf2/config writes it.
#pragma once
#include <stddef.h>
#include <stdint.h>

#include "hardware.h"

// It has a checksum of its own, so that the LEDs of a show with a damaged body can be darkened.
typedef struct {
  uint32_t magic;
  uint16_t version, header_length;
  uint32_t body_length, body_crc, text_length;
  Hardware hardware;
  uint32_t header_crc;
} ConfigHeader;

// Bytes from the body's start to an array's first item, or 0 for none. The array's length is in the
// word before, so kernels use it where it lies.
typedef uint32_t ArrayOffset;

// What a track sets, if not the parameter at that place.
enum { TARGET_RATE = -1, TARGET_OPACITY = -2 };

typedef struct {
  int32_t target;
  ArrayOffset track;
} ConfigAnimation;

// All of a layer but its seed, so that layers that are alike share it. It is an array of words.
typedef struct {
  uint16_t effect, steps_per_second;
  uint8_t blend, ears;
  uint16_t opacity;
  // What `Placement` takes, or none for a layer that draws straight on the display.
  ArrayOffset shape;
  // Both are arrays even when they are empty. The script is the scene's recorded play.
  ArrayOffset animations, script;
  uint32_t params[];
} ConfigLook;

typedef struct {
  int32_t seed;
  ArrayOffset look;
} ConfigLayer;

typedef struct {
  uint32_t frame_count : 24, transition : 8;
  // The stride is 0 for a live scene. A recording holds one frame in that many.
  uint32_t transition_frames : 17, recording_stride : 15;
  // Layers, or the bytes of a recording.
  ArrayOffset content;
} ConfigScene;

typedef struct {
  uint32_t fps, width, height, ring_size, row_length;
  ArrayOffset spots, ring_pixels, led_pixels, channel_map, curves;
  int32_t budget, dither, brightness;
  ArrayOffset scenes;
  // What `SongTables` takes.
  ArrayOffset beats, levels;
  uint32_t levels_per_second;
  // The show has music and the board a button, so the button starts it.
  uint32_t waits;
} Config;

// Each gives null if its part is missing, damaged or of another version.
const ConfigHeader *config_header(void);
const Config *config_body(const ConfigHeader *header);

// Kernels have no `const`, but never write to an array that they were given.
static inline void *config_array(const Config *config, ArrayOffset offset) {
  return offset ? (uint8_t *)config + offset : NULL;
}
