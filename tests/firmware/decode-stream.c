// Runs the boards' decoder on this computer: decode-stream PIXELS WIDTH FRAMES < stream > frames
#include <stdio.h>
#include <stdlib.h>

#include "core/frame_decoder.h"

enum { LONGEST_STREAM = 1 << 24 };

int main(int argc, char **argv) {
  if (argc != 4) return 2;
  uint32_t pixels = atoi(argv[1]), width = atoi(argv[2]), frames = atoi(argv[3]);
  uint8_t *stream = malloc(LONGEST_STREAM);
  int32_t *frame = malloc(pixels * 4);
  uint32_t length = fread(stream, 1, LONGEST_STREAM, stdin);
  stream = realloc(stream, length);
  FrameDecoder *decoder = malloc(frame_decoder_size(pixels, width));
  frame_decoder_open(decoder, pixels, width, stream, length);
  while (frames--) {
    frame_decoder_next(decoder);
    frame_decoder_paint(decoder, frame);
    for (uint32_t at = 0; at < pixels; at++) fwrite(frame + at, 3, 1, stdout);
  }
  return 0;
}
