#pragma once
#include <stdint.h>

// The CRC-32 of zip and PNG. `start` must be aligned to 4 bytes.
uint32_t crc32(const void *start, uint32_t length);
