#include "show.h"

#include <stddef.h>

#include "crc32.h"

enum { SHOW_MAGIC = 'E' | 'M' << 8 | 'B' << 16 | 'L' << 24, SHOW_VERSION = 1 };

// From sections.ld: the first sector after the player, and the end of usable flash.
extern const uint32_t show_start[], show_limit[];

const ShowHeader *show_header(void) {
  const ShowHeader *header = (const ShowHeader *)show_start;
  if (header->magic != SHOW_MAGIC || header->version != SHOW_VERSION) return NULL;
  return crc32(header, offsetof(ShowHeader, header_crc)) == header->header_crc ? header : NULL;
}

const ShowBody *show_body(const ShowHeader *header) {
  const ShowBody *body = (const ShowBody *)(header + 1);
  if (header->body_length > (uintptr_t)show_limit - (uintptr_t)body) return NULL;
  return crc32(body, header->body_length) == header->body_crc ? body : NULL;
}
