#include "ws2812.h"

#include "chip.h"
#include "core/clock.h"

#define PIO0(offset) REG(0x50200000 + (offset))
enum { CTRL = 0x000, TX_FIFO = 0x010, PROGRAM = 0x048, CLKDIV = 0x0C8, EXECCTRL = 0x0CC };
enum { SHIFTCTRL = 0x0D0, RUN_NOW = 0x0D8, PINCTRL = 0x0DC };
enum { MACHINE_ENABLE = 1 << 0, MACHINE_RESTART = 1 << 4, AUTOPULL = 1 << 17 };
enum { WRAP_TOP_AT = 12, PULL_BITS_AT = 25 };
enum { SET_BASE_AT = 5, SIDE_BASE_AT = 10, SET_COUNT_AT = 26, SIDE_COUNT_AT = 29 };

#define DMA0(offset) REG(0x50000000 + (offset))
enum { READ_ADDR = 0x0, WRITE_ADDR = 0x4, TRANS_COUNT = 0x8, CTRL_TRIG = 0xC };
// Left at zero: byte-sized transfers, paced by this state machine, chained to no other channel.
enum { DMA_ENABLE = 1 << 0, DMA_ADVANCE_READ = 1 << 4 };

enum { JUMP = 0x0000, JUMP_IF_X_ZERO = 0x0020, SHIFT_BIT_TO_X = 0x6021, SET_OUTPUT = 0xE081 };
#define HOLD(level, ticks) ((level) << 12 | ((ticks)-1) << 8)

// A tick is 48 ns. A 0 is 336 ns high and 912 low; a 1 is 720 high and 528 low. Those suit the
// WS2812, the WS2812B and the SK6812 alike. With no data it waits on the first line, low.
enum { CYCLES_PER_TICK = 6, BYTE_MICROS = 10, LATCH_MICROS = 300, START_MICROS = 5 };
static const uint16_t program[] = {
    SHIFT_BIT_TO_X | HOLD(0, 11),
    JUMP_IF_X_ZERO | 3 | HOLD(1, 7),
    JUMP | 0 | HOLD(1, 8),
    JUMP | 0 | HOLD(0, 8),
};

static uint32_t latched_at;

void ws2812_open(uint32_t pin) {
  restart_blocks(BLOCK_PIO0 | BLOCK_DMA);
  const uint32_t lines = sizeof program / sizeof *program;
  for (uint32_t line = 0; line < lines; line++) PIO0(PROGRAM + 4 * line) = program[line];
  PIO0(CLKDIV) = CYCLES_PER_TICK << 16;
  PIO0(EXECCTRL) = (lines - 1) << WRAP_TOP_AT;
  // The bus repeats a byte across the word, so shifting left sends its highest bit first.
  PIO0(SHIFTCTRL) = AUTOPULL | 8 << PULL_BITS_AT;
  PIO0(PINCTRL) = 1 << SIDE_COUNT_AT | pin << SIDE_BASE_AT | 1 << SET_COUNT_AT | pin << SET_BASE_AT;
  PIO0(RUN_NOW) = SET_OUTPUT;
  PIO0(CTRL) = MACHINE_RESTART;
  PIO0(RUN_NOW) = JUMP | 0;
  PIO0(CTRL) = MACHINE_ENABLE;
  GPIO_FUNCTION(pin) = FUNCTION_PIO0;
  clock_wait(LATCH_MICROS);
  latched_at = clock_micros();
}

void ws2812_send(const uint8_t *bytes, uint32_t length) {
  clock_wait_until(latched_at);
  DMA0(READ_ADDR) = (uint32_t)bytes;
  DMA0(WRITE_ADDR) = (uint32_t)&PIO0(TX_FIFO);
  DMA0(TRANS_COUNT) = length;
  memory_barrier();
  DMA0(CTRL_TRIG) = DMA_ENABLE | DMA_ADVANCE_READ;
  latched_at = clock_micros() + START_MICROS + length * BYTE_MICROS + LATCH_MICROS;
}
