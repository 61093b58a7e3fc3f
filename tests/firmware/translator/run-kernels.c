// Runs translated effects on this computer. Cases come on standard input as 32-bit words, in the
// form that native.ts writes, and a hash of every frame goes to standard output.
#include <stdio.h>
#include <stdlib.h>

#include "kernels.h"

void *kernel_allocate(uint32_t bytes) { return calloc(1, bytes ? bytes : 1); }

static int32_t word(void) {
  int32_t value;
  if (fread(&value, 4, 1, stdin) != 1) exit(0);
  return value;
}

static void *array(void) {
  int32_t length = word(), item_bytes = word();
  void *items = kernel_array(length, item_bytes);
  if (fread(items, item_bytes, length, stdin) != (size_t)length) exit(1);
  return items;
}

// True if it changed a parameter.
static bool give_inputs(KInputs *inputs, intptr_t *params) {
  inputs->hasTilt = false;
  inputs->actionCount = 0;
  int32_t kind = word(), a = word(), b = word(), c = word();
  if (kind == 1) KInputs_setTilt(inputs, a, b, c);
  if (kind == 2) KInputs_addAction(inputs, a, b, c);
  if (kind == 3) params[a] = b;
  return kind == 3;
}

int main(void) {
  for (;;) {
    const KernelEffect *effect = &kernel_effects[word()];
    int32_t width = word(), height = word(), ring_size = word();
    int32_t *spots = array(), *ring_pixels = array();
    KStage *stage = KStage_new(width, height, spots, ring_pixels, ring_size);

    int32_t param_count = word();
    intptr_t *params = kernel_allocate(param_count * sizeof *params);
    for (int at = 0; at < param_count; at++) {
      params[at] = effect->array_params >> at & 1 ? (intptr_t)array() : word();
    }

    void *kernel = effect->create(stage, params, word());
    KInputs *inputs = KInputs_new();
    KCanvas *canvas = KCanvas_new(stage);
    for (int32_t step = 0, step_count = word(); step < step_count; step++) {
      if (give_inputs(inputs, params)) effect->configure(kernel);
      effect->tick(kernel, step, inputs);
      effect->draw(kernel, canvas);
      int32_t hash = 0;
      for (int at = 0; at < stage->pixelCount; at++) hash = k_hash(hash, canvas->pixels[at]);
      printf("%d ", hash);
    }
    printf("\n");
  }
}
