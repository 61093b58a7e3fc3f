// The resistive touch screen, whose plates hang on four of the display's pins.
#pragma once
#include "display.h"

namespace touch {

constexpr uint16_t PLATE_OHMS = 300;
// A firmer press has less resistance.
constexpr uint16_t LIGHTEST_PRESS_OHMS = 1000;

INLINE volatile uint8_t &levels(uint8_t pin) { return pin < 8 ? PORTD : pin < 14 ? PORTB : PORTC; }
INLINE volatile uint8_t &outputs(uint8_t pin) { return pin < 8 ? DDRD : pin < 14 ? DDRB : DDRC; }
INLINE uint8_t mask(uint8_t pin) { return 1 << (pin < 8 ? pin : pin < 14 ? pin - 8 : pin - 14); }

INLINE void release(uint8_t pin) {
  outputs(pin) &= ~mask(pin);
  levels(pin) &= ~mask(pin);
}

// Puts 5 V across two ends of the plates, and lets the other two float.
INLINE void drive(uint8_t high, uint8_t low) {
  release(TOUCH_XP);
  release(TOUCH_XM);
  release(TOUCH_YP);
  release(TOUCH_YM);
  levels(high) |= mask(high);
  outputs(high) |= mask(high);
  outputs(low) |= mask(low);
  _delay_us(20);
}

static uint16_t measure(uint8_t pin) {
  ADMUX = _BV(REFS0) | (pin - 14);
  ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADPS2) | _BV(ADPS1);
  loop_until_bit_is_clear(ADCSRA, ADSC);
  return ADC;
}

static bool isPressed(uint16_t rawX) {
  drive(TOUCH_YM, TOUCH_XP);
  const uint32_t lower = measure(TOUCH_XM), upper = measure(TOUCH_YP);
  if (lower < 16) return false;
  return upper <= lower || (upper - lower) * rawX * PLATE_OHMS / 1024 <= LIGHTEST_PRESS_OHMS * lower;
}

static uint16_t toPixel(int16_t raw, int16_t first, int16_t last, int16_t pixels) {
  const int32_t pixel = (int32_t)(raw - first) * pixels / (last - first);
  return pixel < 0 ? 0 : pixel >= pixels ? pixels - 1 : pixel;
}

static bool readPlates(uint16_t &x, uint16_t &y) {
  // Checked before and after, because a finger that lands or lifts in between gives a wild place.
  if (!isPressed(0)) return false;
  drive(TOUCH_XP, TOUCH_XM);
  const uint16_t rawX = 1023 - measure(TOUCH_YP);
  drive(TOUCH_YP, TOUCH_YM);
  const uint16_t rawY = 1023 - measure(TOUCH_XM);
  // The plates' axes are those of the upright screen.
  x = toPixel(rawY, TOUCH_LEFT, TOUCH_RIGHT, display::WIDTH);
  y = toPixel(rawX, TOUCH_TOP, TOUCH_BOTTOM, display::HEIGHT);
  return isPressed(rawX);
}

static bool read(uint16_t &x, uint16_t &y) {
  PORTC = display::IDLE;
  const bool pressed = readPlates(x, y);
  display::takePins();
  return pressed;
}

}  // namespace touch
