// Reads what src-main/export/uf2/codec/stream-writer.ts writes, function for function.
#include "speed.h"
REST_OF_FILE_FOR_SPEED

#include "frame_decoder.h"

enum { GROUP_LENGTH_BITS = 7, WEIGHT_BITS = 12, INDEX_LANE = 3 };

#define RESET_ODDS(odds) \
  for (uint32_t at = 0; at < sizeof(odds) / sizeof(Odds); at++) (odds)[at] = ODDS_EVEN

// Zeros at each end of a plane give every pixel its neighbours.
static uint32_t margin(uint32_t width) { return 2 * width + 1; }

static uint32_t plane_words(uint32_t pixel_count, uint32_t width) {
  return pixel_count + 2 * margin(width);
}

uint32_t frame_decoder_size(uint32_t pixel_count, uint32_t width) {
  return sizeof(FrameDecoder) + 2 * plane_words(pixel_count, width) * sizeof(uint32_t);
}

void frame_decoder_open(FrameDecoder *decoder, uint32_t pixel_count, uint32_t width,
                        const uint8_t *stream, uint32_t length) {
  __builtin_memset(decoder, 0, frame_decoder_size(pixel_count, width));
  range_open(&decoder->coder, stream, length);
  decoder->pixel_count = pixel_count;
  decoder->width = width;
  decoder->frame = decoder->planes + margin(width);
  decoder->previous = decoder->frame + plane_words(pixel_count, width);
  RESET_ODDS(decoder->repeat_odds);
  RESET_ODDS(decoder->zero_odds);
  RESET_ODDS(decoder->change_odds);
  RESET_ODDS(decoder->size_odds);
  RESET_ODDS(decoder->digit_odds);
}

// An error's size in bits, then its digits, unfolded from 0, -1, 1, -2...
static int32_t read_error(FrameDecoder *decoder, uint32_t lane) {
  RangeDecoder *coder = &decoder->coder;
  uint32_t noise = decoder->noise[lane], size = 0, folded = 0;
  Odds *sizes = decoder->size_odds + (lane * FRAME_NOISE_LEVELS + (noise >> 2)) * 8;
  if (range_bit(coder, sizes)) {
    size = range_tree(coder, sizes, 3) - 7;
    Odds *digits = decoder->digit_odds + (lane == INDEX_LANE ? 256 : 0) + (1 << (size - 1));
    folded = range_tree(coder, digits, size - 1);
  }
  decoder->noise[lane] = (noise + size * 8) >> 1;
  return (int32_t)(folded >> 1) ^ -(int32_t)(folded & 1);
}

static void read_palette(FrameDecoder *decoder) {
  uint32_t count = range_plain(&decoder->coder, 9);
  decoder->indexed = count > 0;
  __builtin_memset(decoder->frame, 0, decoder->pixel_count * sizeof(uint32_t));
  uint8_t color[3] = {0};
  for (uint32_t index = 0; index < count && index < 256; index++) {
    for (uint32_t lane = 0; lane < 3; lane++) color[lane] += read_error(decoder, lane);
    decoder->palette[index] = color[0] | color[1] << 8 | color[2] << 16;
  }
}

static int32_t read_weight(RangeDecoder *coder) {
  int32_t sign = 1 << (WEIGHT_BITS - 1);
  return ((int32_t)range_plain(coder, WEIGHT_BITS) ^ sign) - sign;
}

static void start_group(FrameDecoder *decoder) {
  RangeDecoder *coder = &decoder->coder;
  decoder->frames_left_in_group = range_plain(coder, GROUP_LENGTH_BITS) + 1;
  if (range_plain(coder, 1)) read_palette(decoder);
  if (!range_plain(coder, 1)) return;
  decoder->snakes = range_plain(coder, 1);
  for (int tap = 0; tap < FRAME_TAPS; tap++) decoder->weights[tap] = read_weight(coder);
  decoder->carry = read_weight(coder);
}

// The guess for one channel, in 1/256. Pixels are little-endian words, so a channel is every
// fourth byte; `now` and `was` point at it in this frame and the last, and `above` counts bytes.
static int32_t predict(const FrameDecoder *decoder, const uint8_t *now, const uint8_t *was,
                       int32_t above) {
  const int32_t *weight = decoder->weights;
  const uint8_t *below = was + above + 8 * (int32_t)decoder->width;
  int32_t above_right = above == -4 ? -4 : above + 4;
  return weight[0] * now[-4] + weight[1] * now[above - 4] + weight[2] * now[above] +
         weight[3] * now[above_right] + weight[4] * was[-4] + weight[5] * was[0] +
         weight[6] * was[4] + weight[7] * was[above] + weight[8] * below[-4] +
         weight[9] * below[0] + weight[10] * below[4];
}

static uint32_t read_value(FrameDecoder *decoder, const uint32_t *now, const uint32_t *was,
                           int32_t above) {
  uint32_t channels = decoder->indexed ? 1 : 3, pixel = 0;
  int32_t last_error = 0;
  for (uint32_t channel = 0; channel < channels; channel++) {
    const uint8_t *now_byte = (const uint8_t *)now + channel;
    int32_t sum = predict(decoder, now_byte, (const uint8_t *)was + channel, above * 4) + 128;
    int32_t guess = (sum + decoder->carry * last_error) >> 8;
    guess = guess < 0 ? 0 : guess > 255 ? 255 : guess;
    int32_t value = (guess + read_error(decoder, decoder->indexed ? INDEX_LANE : channel)) & 255;
    pixel |= value << channel * 8;
    last_error = value - (sum >> 8);
  }
  return pixel;
}

static uint32_t read_pixel(FrameDecoder *decoder, const uint32_t *now, const uint32_t *was,
                           int32_t above) {
  int32_t below = above + 2 * (int32_t)decoder->width;
  uint32_t surroundings = (now[-1] == was[-1]) | (now[above] == was[above]) << 1 |
                          (now[-1] == *was) << 2 | (now[above] == *was) << 3 |
                          (was[1] == *was) << 4 | (was[above] == *was) << 5 |
                          (was[below] == *was) << 6 | !*was << 7;
  if (!range_bit(&decoder->coder, decoder->change_odds + surroundings)) return *was;
  uint32_t darkness =
      (!now[-1]) | (!now[above]) << 1 | (!was[1]) << 2 | (!was[below]) << 3 | (!*was) << 4;
  if (range_bit(&decoder->coder, decoder->zero_odds + darkness)) return 0;
  return read_value(decoder, now, was, above);
}

static void read_pixels(FrameDecoder *decoder) {
  uint32_t *now = decoder->previous, *was = decoder->frame;
  decoder->frame = now;
  decoder->previous = was;
  int32_t width = decoder->width, column = 0;
  for (uint32_t left = decoder->pixel_count; left > 0; left--, now++, was++) {
    *now = read_pixel(decoder, now, was, decoder->snakes ? -1 - 2 * column : -width);
    if (++column == width) column = 0;
  }
}

void frame_decoder_next(FrameDecoder *decoder) {
  if (decoder->frames_left_in_group == 0) start_group(decoder);
  decoder->frames_left_in_group--;
  uint32_t repeats = range_bit(&decoder->coder, decoder->repeat_odds + decoder->recent_repeats);
  decoder->recent_repeats = (decoder->recent_repeats * 2 + repeats) & 15;
  if (!repeats) read_pixels(decoder);
}

void frame_decoder_paint(const FrameDecoder *decoder, int32_t *colors) {
  const uint32_t *palette = decoder->indexed ? decoder->palette : 0;
  const uint32_t *pixel = decoder->frame, *end = pixel + decoder->pixel_count;
  for (; pixel < end; pixel++) *colors++ = 0xFF000000 | (palette ? palette[*pixel] : *pixel);
}
