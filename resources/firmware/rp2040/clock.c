// A 125 MHz system clock, USB's 48 MHz and the microsecond timer, all from the 12 MHz crystal.
#include "core/clock.h"

#include "chip.h"

enum { XOSC_CTRL = 0x40024000, XOSC_STATUS = 0x40024004, XOSC_STARTUP = 0x4002400C };
enum { XOSC_1_TO_15_MHZ = 0xAA0, XOSC_ENABLE = 0xFAB << 12 };
// 64 ms in units of 256 cycles. Some boards' crystals are slow to settle.
enum { XOSC_SETTLING = 47 * 64 };

enum { PLL_SYS = 0x40028000, PLL_USB = 0x4002C000 };
enum { PLL_CS = 0x0, PLL_PWR = 0x4, PLL_FBDIV = 0x8, PLL_PRIM = 0xC };
enum { PLL_DOWN = 1 << 0, PLL_DIVIDERS_DOWN = 1 << 3, PLL_VCO_DOWN = 1 << 5 };
#define STABLE (1u << 31)

enum { REF_CTRL = 0x40008030, REF_DIV = 0x40008034, REF_SELECTED = 0x40008038 };
enum { SYS_CTRL = 0x4000803C, SYS_DIV = 0x40008040, SYS_SELECTED = 0x40008044 };
enum { SYS_RESUS_CTRL = 0x40008078, UNDIVIDED = 1 << 8 };
enum { USB_CTRL = 0x40008054, USB_DIV = 0x40008058, USB_FROM_PLL = 0, USB_ENABLE = 1 << 11 };
enum { REF_FROM_XOSC = 2, SYS_FROM_REF = 0, SYS_FROM_PLL = 1 };

enum { WATCHDOG_TICK = 0x4005802C, TICK_ENABLE = 1 << 9 };
enum { TIMER_ALARM0 = 0x40054010, TIMER_RAW_LOW = 0x40054028 };
enum { TIMER_INTR = 0x40054034, TIMER_INTE = 0x40054038, ALARM0 = 1 << 0, ALARM0_IRQ = 0 };

static void start_crystal(void) {
  REG(XOSC_STARTUP) = XOSC_SETTLING;
  REG(XOSC_CTRL) = XOSC_ENABLE | XOSC_1_TO_15_MHZ;
  while (!(REG(XOSC_STATUS) & STABLE)) continue;
}

// 12 MHz * multiplier / first / second.
static void start_pll(uint32_t pll, uint32_t multiplier, uint32_t first, uint32_t second) {
  restart_blocks(pll == PLL_SYS ? BLOCK_PLL_SYS : BLOCK_PLL_USB);
  REG(pll + PLL_CS) = 1;
  REG(pll + PLL_FBDIV) = multiplier;
  CLEAR_BITS(pll + PLL_PWR) = PLL_DOWN | PLL_VCO_DOWN;
  while (!(REG(pll + PLL_CS) & STABLE)) continue;
  REG(pll + PLL_PRIM) = first << 16 | second << 12;
  CLEAR_BITS(pll + PLL_PWR) = PLL_DIVIDERS_DOWN;
}

IN_FLASH void clock_start(void) {
  REG(SYS_RESUS_CTRL) = 0;
  start_crystal();
  // The processor may be running from the PLL, and must leave it before the PLL is reset.
  CLEAR_BITS(SYS_CTRL) = SYS_FROM_PLL;
  while (REG(SYS_SELECTED) != 1 << SYS_FROM_REF) continue;
  REG(REF_DIV) = UNDIVIDED;
  REG(REF_CTRL) = REF_FROM_XOSC;
  while (REG(REF_SELECTED) != 1 << REF_FROM_XOSC) continue;

  start_pll(PLL_SYS, 125, 6, 2);
  REG(SYS_DIV) = UNDIVIDED;
  // This picks the PLL as the second source, which may only be done while that source is unused.
  REG(SYS_CTRL) = SYS_FROM_REF;
  REG(SYS_CTRL) = SYS_FROM_PLL;
  while (REG(SYS_SELECTED) != 1 << SYS_FROM_PLL) continue;

  REG(USB_CTRL) = USB_FROM_PLL;
  start_pll(PLL_USB, 100, 5, 5);
  REG(USB_DIV) = UNDIVIDED;
  REG(USB_CTRL) = USB_FROM_PLL | USB_ENABLE;

  REG(WATCHDOG_TICK) = TICK_ENABLE | 12;
  restart_blocks(BLOCK_TIMER);
  REG(TIMER_INTE) = ALARM0;
  NVIC_ENABLE(0) = 1 << ALARM0_IRQ;
}

uint32_t clock_micros(void) { return REG(TIMER_RAW_LOW); }

void clock_doze(uint32_t deadline) {
  REG(TIMER_ALARM0) = deadline;
  REG(TIMER_INTR) = ALARM0;
  // An alarm that is all but due could be missed, and then match 71 minutes later.
  if (!clock_reached(deadline - 2)) sleep_until_woken();
}
