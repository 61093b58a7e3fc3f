// Frame n is due floor(n * 1,000,000 / fps) microseconds after frame 0, however long the show runs.
#pragma once
#include <stdint.h>

typedef struct {
  uint32_t fps, due;
  // What `due` leaves out, in 1/fps of a microsecond.
  uint32_t remainder;
} Pacer;

static inline void pacer_advance(Pacer *pacer) {
  uint32_t owed = pacer->remainder + 1000000;
  pacer->due += owed / pacer->fps;
  pacer->remainder = owed % pacer->fps;
}
