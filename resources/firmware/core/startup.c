#include "cortex_m.h"
#include "player.h"

// From sections.ld.
extern uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];

void reset_handler(void);

// After a fault the show starts again, which is better than a frozen frame.
static void restart(void) {
  RESET_CONTROL = 0x05FA0004;
  for (;;) memory_barrier();
}

__attribute__((section(".vectors"), used)) static const struct {
  uint32_t *stack;
  void (*handlers[15])(void);
} vectors = {stack_top, {reset_handler, [1 ... 14] = restart}};

// A bootloader may jump here with no reset, so nothing is taken to be fresh.
void reset_handler(void) {
  __asm__ volatile("cpsid i" ::: "memory");
  SYSTICK_CONTROL = 0;
  NVIC_DISABLE(0) = UINT32_MAX;
  VECTOR_TABLE = (uint32_t)&vectors;
  __builtin_memcpy(data_start, data_image, (uintptr_t)data_end - (uintptr_t)data_start);
  __builtin_memset(bss_start, 0, (uintptr_t)bss_end - (uintptr_t)bss_start);
  player_run();
}
