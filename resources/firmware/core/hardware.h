// What is wired to the board. src-main/export/uf2/hardware.ts writes it.
#pragma once
#include <stdint.h>

enum { NO_PIN = 255, MAX_STRIPS = 8, MAX_I2C_BUSES = 2 };
enum { LEDS_WS2812, LEDS_SK6812_RGBW, LEDS_APA102 };

typedef struct {
  uint8_t sda, scl;
} I2cPins;

typedef struct {
  // The highest sum of levels that a streamed frame may have.
  uint32_t stream_budget;
  uint16_t led_count, width, height;
  uint8_t leds, strip_count;
  uint8_t pins[MAX_STRIPS];
  uint8_t clock_pin, button_pin;
  // The status light is a plain LED, or a WS2812 that may have a pin for its power.
  uint8_t status_pin, status_is_pixel, status_power_pin;
  // For an LED driver chip.
  uint8_t global_current;
  // Where a sensor may be. A bus that is not to be touched has NO_PIN.
  I2cPins i2c[MAX_I2C_BUSES];
  // The colour, 0..2, of each byte that an LED is sent.
  uint8_t color_order[3];
  // For tiltX, tiltY and tiltZ: the accelerometer's axis, 1..3 for X..Z, negative to negate its
  // reading. That gravity reads as an upward push is already allowed for.
  int8_t sensor_axes[3];
  // As in a show file, each ending in a zero. A layout that lists its LEDs is "custom".
  char board[16], layout[23];
  // Whether any layer uses sound that no song provides. If none does, a microphone stays off.
  uint8_t listens;
} Hardware;

_Static_assert(sizeof(Hardware) == 76, "HARDWARE_BYTES in hardware.ts");
