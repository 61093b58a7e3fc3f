// Turns the studio's rectangles of cells into rectangles of pixels.
#pragma once
#include "display.h"

namespace painter {

constexpr uint8_t HAS_GAP = 0x80, HAS_SIZE = 0x40, NEW_COLOR = 63;

static uint16_t columns, rows, left, top;
// Pixels along the side of a cell; 0 until the studio has said.
static uint16_t scale;
static uint16_t colors[NEW_COLOR];
static uint8_t nextSlot;

INLINE uint16_t read16(const uint8_t *&at) {
  at += 2;
  return (uint16_t)at[-2] << 8 | at[-1];
}

INLINE uint16_t readNumber(const uint8_t *&at) { return *at < 128 ? *at++ : read16(at) & 0x7FFF; }

static bool begin(const uint8_t *at) {
  const uint32_t across = read16(at), down = read16(at), side = read16(at);
  if (across == 0 || down == 0 || side == 0) return false;
  if (across * side > display::WIDTH || down * side > display::HEIGHT) return false;
  columns = across;
  rows = down;
  scale = side;
  left = (display::WIDTH - columns * scale) / 2;
  top = (display::HEIGHT - rows * scale) / 2;
  nextSlot = 0;
  display::clear();
  return true;
}

static bool draw(const uint8_t *at, const uint8_t *end) {
  if (scale == 0) return false;
  uint16_t column = read16(at), row = read16(at);
  while (at < end) {
    const uint8_t head = *at++;
    if (head & HAS_GAP) column += readNumber(at);
    for (; column >= columns; column -= columns) row++;

    uint16_t width = 1, height = 1;
    if (head & HAS_SIZE) {
      const uint8_t size = *at++;
      width = size >> 4;
      height = size & 15;
      if (width == 0) width = readNumber(at);
      if (height == 0) height = readNumber(at);
    }

    const uint8_t slot = head & NEW_COLOR;
    const uint16_t color = slot == NEW_COLOR ? read16(at) : colors[slot];

    if (at > end || width == 0 || height == 0) return false;
    if (column + width > columns || row >= rows || row + height > rows) return false;
    if (slot == NEW_COLOR) {
      colors[nextSlot] = color;
      if (++nextSlot == NEW_COLOR) nextSlot = 0;
    }
    display::fill(left + column * scale, top + row * scale, width * scale, height * scale, color);
    column += width;
  }
  return true;
}

}  // namespace painter
