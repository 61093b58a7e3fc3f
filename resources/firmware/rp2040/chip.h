// What the RP2040's drivers share.
#pragma once
#include "core/cortex_m.h"

// Writing to these aliases of a register changes only the bits given.
#define SET_BITS(address) REG((address) + 0x2000)
#define CLEAR_BITS(address) REG((address) + 0x3000)

#define GPIO_FUNCTION(pin) REG(0x40014004 + 8 * (pin))
enum { FUNCTION_SIO = 5, FUNCTION_PIO0 = 6 };

enum { RESETS = 0x4000C000, RESETS_DONE = 0x4000C008 };
enum { BLOCK_DMA = 1 << 2, BLOCK_IO = 1 << 5, BLOCK_PADS = 1 << 8, BLOCK_PIO0 = 1 << 10 };
enum { BLOCK_PLL_SYS = 1 << 12, BLOCK_TIMER = 1 << 21 };

// Puts blocks through a reset, and leaves them running.
static inline void restart_blocks(uint32_t blocks) {
  SET_BITS(RESETS) = blocks;
  CLEAR_BITS(RESETS) = blocks;
  while ((REG(RESETS_DONE) & blocks) != blocks) continue;
}
