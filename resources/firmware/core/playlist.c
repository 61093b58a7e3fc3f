#include "playlist.h"

void playlist_open(Playlist *playlist, const Config *config) {
  KStage *stage = KStage_new(config->width, config->height, config_array(config, config->spots),
                             config_array(config, config->ring_pixels), config->ring_size);
  KSongTables *song =
      KSongTables_new(config_array(config, config->beats), config_array(config, config->levels),
                      config->levels_per_second);
  *playlist = (Playlist){
      .arriving = {config, .song = song},
      .picture = KCanvas_new(stage),
      .beneath = KCanvas_new(stage),
      .scratch = KCanvas_new(stage),
      .output =
          KOutputStage_new(config_array(config, config->led_pixels),
                           config_array(config, config->curves), config->budget, config->dither),
  };
  memory_keep();
  playlist_restart(playlist);
}

void playlist_restart(Playlist *playlist) {
  const Config *config = playlist->arriving.config;
  memory_release(MEMORY_LOW);
  memory_release(MEMORY_HIGH);
  playlist->leaving = (SceneRun){config, .memory = MEMORY_HIGH};
  playlist->arriving = (SceneRun){config, .song = playlist->arriving.song,
                                  .scene = config_array(config, config->scenes),
                                  .memory = MEMORY_LOW};
}

void playlist_next_scene(Playlist *playlist) {
  const Config *config = playlist->arriving.config;
  const ConfigScene *scenes = config_array(config, config->scenes);
  const ConfigScene *next = playlist->arriving.scene + 1;
  uint32_t first_frame = playlist->arriving.first_frame + playlist->arriving.scene->frame_count;
  if (next == scenes + kernel_length(scenes)) {
    next = scenes;
    first_frame = 0;
  }

  MemoryEnd vacated = playlist->leaving.memory;
  memory_release(vacated);
  playlist->leaving = playlist->arriving;
  playlist->arriving = (SceneRun){config, .song = playlist->leaving.song, .scene = next,
                                  .memory = vacated, .first_frame = first_frame};
  // After a cut nothing runs on beneath, so the new scene may need all the memory.
  if (next->transition_frames == 0) memory_release(playlist->leaving.memory);
}

void playlist_next_frame(Playlist *playlist) {
  playlist->leaving.frame++;
  playlist->arriving.frame++;
  if (playlist->arriving.frame == playlist->arriving.scene->frame_count) {
    playlist_next_scene(playlist);
  }
}

void playlist_render(Playlist *playlist, KInputs *world) {
  const ConfigScene *scene = playlist->arriving.scene;
  uint32_t frame = playlist->arriving.frame;
  scene_draw(&playlist->arriving, world, playlist->picture, playlist->scratch);
  if (frame < scene->transition_frames) {
    scene_draw(&playlist->leaving, world, playlist->beneath, playlist->scratch);
    k_applyTransition(playlist->picture, playlist->beneath, scene->transition, frame,
                      scene->transition_frames);
  }
  KOutputStage_process(playlist->output, playlist->picture, playlist->arriving.first_frame + frame);
}
