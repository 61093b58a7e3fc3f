// Microseconds from the crystal. The count wraps every 71 minutes, so compare only by difference.
#pragma once
#include <stdbool.h>
#include <stdint.h>

// Each chip supplies these three. The first runs before any variable has been set up.
void clock_start(void);
uint32_t clock_micros(void);
// Sleeps until the deadline at the latest. Any enabled interrupt source wakes it sooner.
void clock_doze(uint32_t deadline);

static inline bool clock_reached(uint32_t time) { return (int32_t)(clock_micros() - time) >= 0; }

static inline void clock_wait_until(uint32_t time) {
  while (!clock_reached(time)) clock_doze(time);
}

static inline void clock_wait(uint32_t micros) { clock_wait_until(clock_micros() + micros); }
