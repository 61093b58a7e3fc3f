// A binary arithmetic decoder. Its other half is src-main/export/uf2/codec/range-encoder.ts.
#pragma once
#include <stdint.h>

// A running estimate that the next bit is 0, out of ODDS_CERTAIN.
typedef uint16_t Odds;
enum { ODDS_CERTAIN = 1 << 15, ODDS_EVEN = 1 << 14, ODDS_LEARNING_SHIFT = 5 };

typedef struct {
  uint32_t range, code;
  const uint8_t *next, *end;
} RangeDecoder;

// Past its end, a stream reads as zeros.
static inline void range_shift_in(RangeDecoder *coder) {
  coder->code = coder->code << 8 | (coder->next < coder->end ? *coder->next++ : 0);
}

static inline void range_open(RangeDecoder *coder, const uint8_t *bytes, uint32_t length) {
  *coder = (RangeDecoder){.range = UINT32_MAX, .next = bytes, .end = bytes + length};
  for (int byte = 0; byte < 4; byte++) range_shift_in(coder);
}

__attribute__((always_inline)) static inline uint32_t range_bit(RangeDecoder *coder, Odds *odds) {
  uint32_t chance = *odds, range = coder->range;
  uint32_t bound = (range >> 15) * chance, bit;
  if (coder->code >= bound) {
    coder->code -= bound;
    range -= bound;
    *odds = chance - (chance >> ODDS_LEARNING_SHIFT);
    bit = 1;
  } else {
    range = bound;
    *odds = chance + ((ODDS_CERTAIN - chance) >> ODDS_LEARNING_SHIFT);
    bit = 0;
  }
  for (; range >> 24 == 0; range <<= 8) range_shift_in(coder);
  coder->range = range;
  return bit;
}

// `count` bits, each in the context of those before it. The result has a 1 in front of them.
static inline uint32_t range_tree(RangeDecoder *coder, Odds *odds, uint32_t count) {
  uint32_t node = 1;
  while (count--) node = node * 2 + range_bit(coder, odds + node);
  return node;
}

// `count` uncompressed bits.
static inline uint32_t range_plain(RangeDecoder *coder, uint32_t count) {
  uint32_t value = 0;
  while (count--) value = value * 2 + range_bit(coder, &(Odds){ODDS_EVEN});
  return value;
}
