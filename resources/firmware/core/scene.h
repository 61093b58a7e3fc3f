// One showing of a scene: the board's side of src-shared/player/scene-run.ts and layer-run.ts.
#pragma once
#include "config.h"
#include "frame_decoder.h"
#include "kernels.h"
#include "memory.h"

typedef struct {
  void *kernel;
  KInputs *inputs;
  // Null for a layer that draws straight on the display.
  KPlacement *placement;
  uint32_t next_step;
} LayerRun;

typedef struct {
  const Config *config;
  // Null for no scene, which is black.
  const ConfigScene *scene;
  MemoryEnd memory;
  // Frames since it started. They run on beneath the next scene's transition.
  uint32_t frame;
  // Both are null until the scene is first drawn. Then it has one of them.
  LayerRun *layers;
  FrameDecoder *decoder;
  uint32_t decoded_frames;
} SceneRun;

// Brings the scene up to its `frame`, over any that were left out, and paints it on `target`.
void scene_draw(SceneRun *run, KInputs *world, KCanvas *target, KCanvas *scratch);
