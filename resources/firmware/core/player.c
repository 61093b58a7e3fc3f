#include "player.h"

#include "board.h"
#include "clock.h"
#include "frame_decoder.h"
#include "memory.h"
#include "pacer.h"

enum { BLINK_MICROS = 250000 };

typedef struct {
  const ShowHeader *header;
  FrameDecoder *decoder;
  // One frame is decoded into `back` while `front` goes out.
  uint8_t *front, *back;
  Pacer pacer;
  bool has_started;
} Player;

static _Noreturn void blink_for_ever(void) {
  for (bool on = true;; on = !on) {
    board_set_status_light(on);
    clock_wait(BLINK_MICROS);
  }
}

static void present(Player *player) {
  if (!player->has_started) player->pacer.due = clock_micros();
  player->has_started = true;
  clock_wait_until(player->pacer.due);
  pacer_advance(&player->pacer);
  // After a hold-up, such as a bus fault, frames whose time has passed are left out.
  if (clock_reached(player->pacer.due)) return;

  uint8_t *frame = player->back;
  board_show(frame);
  player->back = player->front;
  player->front = frame;
}

static void play(Player *player, const ShowStream *stream, const uint8_t *bytes) {
  const ShowHeader *header = player->header;
  frame_decoder_open(player->decoder, header->led_count, header->width, bytes, stream->length);
  for (uint32_t frame = 0; frame < stream->frame_count; frame++) {
    frame_decoder_next(player->decoder, player->back);
    present(player);
  }
}

void player_run(void) {
  board_start();
  const ShowHeader *header = show_header();
  if (!header) blink_for_ever();

  Player player = {.header = header, .pacer = {.fps = header->fps}};
  player.front = memory_take(header->led_count * 3);
  player.back = memory_take(header->led_count * 3);
  player.decoder = memory_take(frame_decoder_size(header->led_count, header->width));
  if (!player.front || !player.back || !player.decoder) blink_for_ever();

  const ShowBody *body = show_body(header);
  board_open_leds(header, body ? body->channel_map : 0);
  if (!body) {
    // A strip with its own supply still holds its last picture.
    board_show(player.front);
    blink_for_ever();
  }

  const uint8_t *intro = (const uint8_t *)(body->channel_map + header->channel_map_length);
  play(&player, &body->intro, intro);
  for (;;) play(&player, &body->loop, intro + body->intro.length);
}
