#include "scene.h"

// Parameters are read from flash, unless some are offsets that must become addresses.
static void *params_of(const Config *config, ConfigLook *look) {
  uint32_t *stored = look->params;
  uint32_t arrays = kernel_effects[look->effect].array_params;
  if (!arrays) return stored;
  int32_t count = kernel_length(look) - sizeof *look / sizeof *stored;
  uintptr_t *params = kernel_allocate(count * sizeof *params);
  for (int32_t at = 0; at < count; at++, arrays >>= 1) {
    params[at] = arrays & 1 ? (uintptr_t)config_array(config, stored[at]) : stored[at];
  }
  return params;
}

static void start_layers(SceneRun *run, const ConfigLayer *layers, KStage *stage) {
  run->layers = kernel_allocate(kernel_length(layers) * sizeof(LayerRun));
  for (int32_t at = 0; at < kernel_length(layers); at++) {
    ConfigLook *look = config_array(run->config, layers[at].look);
    LayerRun *state = &run->layers[at];
    KStage *own = stage;
    if (look->shape) {
      state->placement = KPlacement_new(stage, config_array(run->config, look->shape));
      own = state->placement->canvas->stage;
    }
    void *params = params_of(run->config, look);
    state->kernel = kernel_effects[look->effect].create(own, params, layers[at].seed);
    state->inputs = KInputs_new();
  }
}

// Step 0 comes before frame 0. Whole seconds are taken apart, so that a day stays within 32 bits.
static uint32_t steps_through(uint32_t frame, uint32_t steps_per_second, uint32_t fps) {
  return frame / fps * steps_per_second + frame % fps * steps_per_second / fps + 1;
}

static void draw_live(SceneRun *run, KInputs *world, KCanvas *target, KCanvas *scratch) {
  const ConfigLayer *layers = config_array(run->config, run->scene->content);
  bool is_new = !run->layers;
  if (is_new) start_layers(run, layers, target->stage);

  KCanvas_fill(target, K_BLACK);
  for (int32_t at = 0; at < kernel_length(layers); at++) {
    const ConfigLook *look = config_array(run->config, layers[at].look);
    const KernelEffect *effect = &kernel_effects[look->effect];
    LayerRun *state = &run->layers[at];
    KInputs_receive(state->inputs, world);
    if (state->placement) KPlacement_turnTilt(state->placement, state->inputs);
    // What was done before a scene began was not done to it.
    if (is_new) state->inputs->actionCount = 0;

    uint32_t steps = steps_through(run->frame, look->steps_per_second, run->config->fps);
    while (state->next_step < steps) {
      effect->tick(state->kernel, state->next_step++, state->inputs);
      state->inputs->actionCount = 0;
    }
    KCanvas *canvas = state->placement ? state->placement->canvas : scratch;
    effect->draw(state->kernel, canvas);
    if (!effect->draws_spots) KCanvas_sampleSpots(canvas);
    if (state->placement) KPlacement_copyTo(state->placement, scratch);
    k_blendLayer(target, scratch, look->blend, look->opacity);
  }
}

static void draw_recorded(SceneRun *run, KCanvas *target) {
  if (!run->decoder) {
    const uint8_t *stream = config_array(run->config, run->scene->content);
    uint32_t pixel_count = target->stage->pixelCount, width = run->config->row_length;
    run->decoder = kernel_allocate(frame_decoder_size(pixel_count, width));
    frame_decoder_open(run->decoder, pixel_count, width, stream, kernel_length(stream));
  }
  uint32_t wanted = run->frame / run->scene->recording_stride;
  for (; run->decoded_frames <= wanted; run->decoded_frames++) frame_decoder_next(run->decoder);
  frame_decoder_paint(run->decoder, target->pixels);
}

void scene_draw(SceneRun *run, KInputs *world, KCanvas *target, KCanvas *scratch) {
  memory_use(run->memory);
  if (!run->scene) KCanvas_fill(target, K_BLACK);
  else if (run->scene->recording_stride) draw_recorded(run, target);
  else draw_live(run, world, target, scratch);
}
