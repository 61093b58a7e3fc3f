#include "crc32.h"

#include "speed.h"

// The table is in RAM and the data is read by words, so that flash alone sets the pace.
FOR_SPEED uint32_t crc32(const void *start, uint32_t length) {
  uint32_t table[256];
  for (uint32_t byte = 0; byte < 256; byte++) {
    uint32_t entry = byte;
    for (int bit = 0; bit < 8; bit++) entry = entry >> 1 ^ (entry & 1 ? 0xEDB88320 : 0);
    table[byte] = entry;
  }

  uint32_t crc = UINT32_MAX;
  const uint32_t *word = start;
  for (; length >= 4; length -= 4) {
    crc ^= *word++;
#pragma GCC unroll 4
    for (int byte = 0; byte < 4; byte++) crc = crc >> 8 ^ table[crc & 255];
  }
  for (const uint8_t *byte = (const uint8_t *)word; length > 0; length--) {
    crc = crc >> 8 ^ table[(crc ^ *byte++) & 255];
  }
  return ~crc;
}
