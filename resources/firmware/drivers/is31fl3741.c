#include "is31fl3741.h"

#include "core/clock.h"
#include "i2c.h"

enum { ADDRESS = 0x30, FIRST_PAGE_CHANNELS = 180, RESET_MICROS = 10000 };
enum { PAGE_PWM = 0, PAGE_SCALING = 2, PAGE_CONTROL = 4 };
enum { IDENTITY = 0xFC, PAGE = 0xFD, PAGE_LOCK = 0xFE };
enum { CONFIGURATION = 0x00, GLOBAL_CURRENT = 0x01, RESET = 0x3F };
enum { IDENTITY_VALUE = 0x60, UNLOCK_KEY = 0xC5, RESET_KEY = 0xAE, OUTPUTS_ON = 0x01 };

static bool set(uint8_t reg, uint8_t value) {
  uint8_t message[] = {reg, value};
  return i2c_transfer(ADDRESS, message, sizeof message, 0, 0);
}

static bool holds(uint8_t reg, uint8_t expected) {
  uint8_t value;
  return i2c_transfer(ADDRESS, &reg, 1, &value, 1) && value == expected;
}

static bool select_page(uint8_t page) { return set(PAGE_LOCK, UNLOCK_KEY) && set(PAGE, page); }

static bool write_page(uint8_t page, const uint8_t *values, uint32_t count) {
  uint8_t message[1 + FIRST_PAGE_CHANNELS];
  message[0] = 0;
  __builtin_memcpy(message + 1, values, count);
  return select_page(page) && i2c_transfer(ADDRESS, message, 1 + count, 0, 0);
}

// A value for every channel takes two pages.
static bool write_channels(uint8_t page, const uint8_t *values) {
  const uint32_t rest = IS31FL3741_CHANNELS - FIRST_PAGE_CHANNELS;
  return write_page(page, values, FIRST_PAGE_CHANNELS) &&
         write_page(page + 1, values + FIRST_PAGE_CHANNELS, rest);
}

bool is31fl3741_reset(void) {
  if (!holds(IDENTITY, IDENTITY_VALUE)) return false;
  if (!select_page(PAGE_CONTROL) || !set(RESET, RESET_KEY)) return false;
  clock_wait(RESET_MICROS);
  return true;
}

bool is31fl3741_enable(uint8_t global_current) {
  uint8_t full_scale[IS31FL3741_CHANNELS];
  __builtin_memset(full_scale, 0xFF, sizeof full_scale);
  return write_channels(PAGE_SCALING, full_scale) && select_page(PAGE_CONTROL) &&
         set(GLOBAL_CURRENT, global_current) && set(CONFIGURATION, OUTPUTS_ON);
}

bool is31fl3741_is_enabled(void) {
  return select_page(PAGE_CONTROL) && holds(CONFIGURATION, OUTPUTS_ON);
}

bool is31fl3741_write(const uint8_t pwm[IS31FL3741_CHANNELS]) {
  return write_channels(PAGE_PWM, pwm);
}
