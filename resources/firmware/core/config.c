#include "config.h"

#include "crc32.h"

enum { CONFIG_MAGIC = 'E' | 'M' << 8 | 'B' << 16 | 'L' << 24, CONFIG_VERSION = 3 };

// From sections.ld: the first sector after the player, and the end of usable flash.
extern const uint32_t show_start[], show_limit[];

const ConfigHeader *config_header(void) {
  const ConfigHeader *header = (const ConfigHeader *)show_start;
  if (header->magic != CONFIG_MAGIC || header->version != CONFIG_VERSION) return NULL;
  return crc32(header, offsetof(ConfigHeader, header_crc)) == header->header_crc ? header : NULL;
}

const Config *config_body(const ConfigHeader *header) {
  const Config *body = (const Config *)(header + 1);
  if (header->body_length > (uintptr_t)show_limit - (uintptr_t)body) return NULL;
  return crc32(body, header->body_length) == header->body_crc ? body : NULL;
}
