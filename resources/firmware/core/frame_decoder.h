// Decodes the streams of src-main/export/uf2/codec. All state is the caller's, so any number of
// streams can be open. No input makes it read or write outside its stream and its buffers.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "range_decoder.h"

enum { FRAME_TAPS = 11, FRAME_LANES = 4, FRAME_NOISE_LEVELS = 17 };

typedef struct {
  RangeDecoder coder;
  uint8_t noise[FRAME_LANES];
  uint8_t recent_repeats;
  bool indexed, snakes;
  int32_t weights[FRAME_TAPS], carry;
  uint32_t pixel_count, width, frames_left_in_group;
  // One word a pixel: a palette index, or three bytes with the first lowest.
  uint32_t *frame, *previous;
  Odds repeat_odds[16], zero_odds[32], change_odds[256];
  Odds size_odds[FRAME_LANES * FRAME_NOISE_LEVELS * 8], digit_odds[2 * 256];
  uint32_t palette[256];
  uint32_t planes[];
} FrameDecoder;

// The memory that a decoder needs, aligned as for a pointer.
uint32_t frame_decoder_size(uint32_t pixel_count, uint32_t width);

// Starts at the stream's first frame. Opening again rewinds.
void frame_decoder_open(FrameDecoder *decoder, uint32_t pixel_count, uint32_t width,
                        const uint8_t *stream, uint32_t length);

// Moves to the next frame. The caller knows how many there are.
void frame_decoder_next(FrameDecoder *decoder);

// Writes the frame as opaque colours, with each pixel's first byte lowest.
void frame_decoder_paint(const FrameDecoder *decoder, int32_t *colors);
