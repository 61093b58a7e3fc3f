#pragma once
#include <stdint.h>

// Zeroed RAM that is never given back, aligned to 8 bytes. Null when there is not enough.
void *memory_take(uint32_t size);
