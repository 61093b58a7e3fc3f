// Times a translated effect. Arguments: its place in the table, width, height, frames, then its
// parameters. Prints the processor time of a frame in milliseconds, and a hash of the last.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "kernels.h"

void *kernel_allocate(uint32_t bytes) { return calloc(1, bytes ? bytes : 1); }

int main(int count, char **words) {
  const KernelEffect *effect = &kernel_effects[atoi(words[1])];
  int32_t *none = kernel_array(0, 4), frames = atoi(words[4]);
  KStage *stage = KStage_new(atoi(words[2]), atoi(words[3]), none, none, 0);
  intptr_t *params = kernel_allocate(count * sizeof *params);
  for (int at = 5; at < count; at++) params[at - 5] = atoi(words[at]);
  void *kernel = effect->create(stage, params, 1);
  KInputs *inputs = KInputs_new();
  KCanvas *canvas = KCanvas_new(stage);

  clock_t start = clock();
  for (int32_t step = 0; step < frames; step++) {
    effect->tick(kernel, step, inputs);
    effect->draw(kernel, canvas);
  }
  double millis = (clock() - start) * 1000.0 / CLOCKS_PER_SEC / frames;

  int32_t hash = 0;
  for (int at = 0; at < stage->pixelCount; at++) hash = k_hash(hash, canvas->pixels[at]);
  printf("%f %d\n", millis, hash);
}
