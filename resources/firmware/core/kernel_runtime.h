// What translated kernels stand on. They must be compiled with -fwrapv.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "speed.h"

// The player supplies this: zeroed memory, aligned as for a pointer. It must not fail and return.
void *kernel_allocate(uint32_t bytes);

// An array points at its first item, and has its length in the word before.
static inline int32_t kernel_length(const void *array) { return ((const int32_t *)array)[-1]; }

static inline void *kernel_array(int32_t length, uint32_t item_bytes) {
  int32_t *words = kernel_allocate(4 + length * item_bytes);
  words[0] = length;
  return words + 1;
}

#define KERNEL_FILL(array, value)                                                   \
  ({                                                                                \
    __auto_type item_ = (array);                                                    \
    int32_t value_ = (value);                                                       \
    for (__auto_type end_ = item_ + kernel_length(item_); item_ != end_; item_++) { \
      *item_ = value_;                                                              \
    }                                                                               \
  })

// Compiling for size would make calls of these, and a slow division of a shift.
#define KERNEL_INLINE static inline __attribute__((always_inline))

KERNEL_INLINE int32_t kernel_multiply(int32_t a, int32_t b) { return a * b; }
KERNEL_INLINE int32_t kernel_min(int32_t a, int32_t b) { return a < b ? a : b; }
KERNEL_INLINE int32_t kernel_max(int32_t a, int32_t b) { return a > b ? a : b; }
KERNEL_INLINE int32_t kernel_abs(int32_t a) { return a < 0 ? -a : a; }

static inline int32_t kernel_quotient(int32_t a, int32_t b) { return b == 0 ? 0 : a / b; }

KERNEL_INLINE int32_t kernel_divide(int32_t a, int32_t b) {
  if (!__builtin_constant_p(b) || b <= 0 || (b & (b - 1))) return kernel_quotient(a, b);
  return (a + (a >> 31 & (b - 1))) >> __builtin_ctz(b);
}

// A parameter takes the room of a pointer, whichever it is.
#define KERNEL_WORD __attribute__((aligned(sizeof(void *))))

struct KStage;
struct KInputs;
struct KCanvas;

typedef struct {
  // `params` is one word a parameter, in the order of their keys' character codes. The kernel may
  // keep the pointer.
  void *(*create)(struct KStage *stage, void *params, int32_t seed);
  void (*tick)(void *kernel, int32_t step, struct KInputs *inputs);
  void (*draw)(void *kernel, struct KCanvas *canvas);
  // Call it after changing any of the parameters.
  void (*configure)(void *kernel);
  // Bit n is set if parameter n points to an array.
  uint32_t array_params;
  bool draws_spots;
} KernelEffect;

// In the order of their ids' character codes, without those that run only in the studio.
extern const KernelEffect kernel_effects[];
extern const uint32_t kernel_effect_count;
