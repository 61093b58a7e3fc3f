#include "scene.h"

// Parameters are read from flash, unless some are animated or are offsets that must become addresses.
static void *params_of(const Config *config, ConfigLook *look) {
  uint32_t *stored = look->params;
  uint32_t arrays = kernel_effects[look->effect].array_params;
  if (!arrays && kernel_length(config_array(config, look->animations)) == 0) return stored;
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
    state->params = params_of(run->config, look);
    state->kernel = kernel_effects[look->effect].create(own, state->params, layers[at].seed);
    state->feed = KFeed_new(config_array(run->config, look->script), run->song, look->ears,
                            run->config->fps, run->first_frame);
    state->opacity = look->opacity;
  }
}

// Sets what is animated to its value in the frame just entered, and gives the steps a second.
static int32_t animate(const Config *config, const ConfigLook *look, LayerRun *state) {
  const ConfigAnimation *animations = config_array(config, look->animations);
  int32_t rate = look->steps_per_second;
  bool has_changed = false;
  for (int32_t at = 0; at < kernel_length(animations); at++) {
    int32_t target = animations[at].target;
    int32_t value = KFeed_read(state->feed, config_array(config, animations[at].track));
    if (target == TARGET_RATE) rate = value;
    else if (target == TARGET_OPACITY) state->opacity = value;
    else if (state->params[target] != (uintptr_t)value) {
      state->params[target] = value;
      has_changed = true;
    }
  }
  if (has_changed) kernel_effects[look->effect].configure(state->kernel);
  return rate;
}

// Frames that were left out are gone through too, so that the picture does not depend on them.
static void catch_up(const SceneRun *run, const ConfigLook *look, LayerRun *state, KInputs *world,
                     KStage *stage) {
  KFeed *feed = state->feed;
  // What was done before a scene began was not done to it.
  for (int32_t at = 0; run->frames_done > 0 && at < world->actionCount; at++) {
    KFeed_offer(feed, world->actions[at], world->touchX[at], world->touchY[at]);
  }
  for (uint32_t frame = run->frames_done; frame <= run->frame; frame++) {
    KFeed_enter(feed, frame, world);
    KStepClock_nextFrame(&state->clock, animate(run->config, look, state), run->config->fps);
    while (state->next_step < state->clock.steps) {
      KFeed_addDueActions(feed);
      KInputs *inputs = feed->inputs;
      if (state->placement) inputs = KPlacement_seen(state->placement, inputs, stage);
      kernel_effects[look->effect].tick(state->kernel, state->next_step++, inputs);
      feed->inputs->actionCount = 0;
    }
  }
}

static void draw_live(SceneRun *run, KInputs *world, KCanvas *target, KCanvas *scratch) {
  const ConfigLayer *layers = config_array(run->config, run->scene->content);
  if (!run->layers) start_layers(run, layers, target->stage);

  KCanvas_fill(target, K_BLACK);
  for (int32_t at = 0; at < kernel_length(layers); at++) {
    const ConfigLook *look = config_array(run->config, layers[at].look);
    const KernelEffect *effect = &kernel_effects[look->effect];
    LayerRun *state = &run->layers[at];
    catch_up(run, look, state, world, target->stage);
    KCanvas *canvas = state->placement ? state->placement->canvas : scratch;
    effect->draw(state->kernel, canvas);
    if (!effect->draws_spots) KCanvas_sampleSpots(canvas);
    if (state->placement) KPlacement_copyTo(state->placement, scratch);
    k_blendLayer(target, scratch, look->blend, state->opacity);
  }
  run->frames_done = run->frame + 1;
}

static void draw_recorded(SceneRun *run, KCanvas *target) {
  if (!run->decoder) {
    const uint8_t *stream = config_array(run->config, run->scene->content);
    uint32_t pixel_count = target->stage->pixelCount, width = run->config->row_length;
    run->decoder = kernel_allocate(frame_decoder_size(pixel_count, width));
    frame_decoder_open(run->decoder, pixel_count, width, stream, kernel_length(stream));
  }
  uint32_t wanted = run->frame / run->scene->recording_stride;
  for (; run->frames_done <= wanted; run->frames_done++) frame_decoder_next(run->decoder);
  frame_decoder_paint(run->decoder, target->pixels);
}

void scene_draw(SceneRun *run, KInputs *world, KCanvas *target, KCanvas *scratch) {
  memory_use(run->memory);
  if (!run->scene) KCanvas_fill(target, K_BLACK);
  else if (run->scene->recording_stride) draw_recorded(run, target);
  else draw_live(run, world, target, scratch);
}
