#include "accelerometer.h"

#include "core/clock.h"
#include "i2c.h"

enum { LIS3DH = 0x18, LSM303 = 0x19 };
enum { IDENTITY = 0x0F, RATE = 0x20, FILTER = 0x21, ROUTING = 0x22, RANGE = 0x23, FIFO = 0x24 };
enum { AXES = 0x28, CLICK_AXES = 0x38, CLICK_SOURCE = 0x39, CLICK_THRESHOLD = 0x3A };
enum { CLICK_LONGEST = 0x3B, CLICK_LATENCY = 0x3C, AND_FOLLOWING = 0x80 };
enum { IDENTITY_VALUE = 0x33, ALL_AXES_AT_400_HZ = 0x77, CLICK_SEEN = 0x40, CLICK_LATCH = 0x80 };
// 1.25 g, in 1/128 of the range: a fingertip reaches it, and a footstep does not.
enum { TAP_THRESHOLD = 40 };
// The first good reading comes seven samples after power-up.
enum { WAKE_MICROS = 25000, PROBE_MICROS = 250000 };

static const uint8_t SET_UP[][2] = {
    {FILTER, 0x84},       // The click engine, and only it, has gravity filtered out.
    {ROUTING, 0x80},      // Clicks raise the first interrupt.
    {RANGE, 0x98},        // 4 g, 12 bits, and both bytes of a reading from the same sample.
    {FIFO, 0x00},         // Off, whatever an earlier program chose.
    {CLICK_AXES, 0x15},   // Single clicks on any axis.
    {CLICK_LONGEST, 10},  // 25 ms. Anything longer is a movement.
    {CLICK_LATENCY, 40},  // 100 ms, for which a chip with no latch goes on showing the click.
    {RATE, ALL_AXES_AT_400_HZ},
};

static enum { MISSING, WAKING, READY } state;
static uint8_t address;
// When the next probe is due, or the chip will be awake.
static uint32_t due;
static bool showed_click;

static bool get(uint8_t reg, uint8_t *values, uint32_t count) {
  return i2c_transfer(address, &reg, 1, values, count);
}

static bool holds(uint8_t reg, uint8_t expected) {
  uint8_t value;
  return get(reg, &value, 1) && value == expected;
}

static bool set(uint8_t reg, uint8_t value) {
  uint8_t message[] = {reg, value};
  return i2c_transfer(address, message, sizeof message, 0, 0);
}

static bool start(uint8_t candidate) {
  address = candidate;
  if (!holds(IDENTITY, IDENTITY_VALUE)) return false;
  // The LSM303 has no latch: that bit is reserved.
  if (!set(CLICK_THRESHOLD, TAP_THRESHOLD | (address == LIS3DH ? CLICK_LATCH : 0))) return false;
  for (uint32_t at = 0; at < sizeof SET_UP / sizeof *SET_UP; at++) {
    if (!set(SET_UP[at][0], SET_UP[at][1])) return false;
  }
  return true;
}

static void probe(void) {
  state = start(LIS3DH) || start(LSM303) ? WAKING : MISSING;
  due = clock_micros() + (state == WAKING ? WAKE_MICROS : PROBE_MICROS);
  // Gravity's first appearance can pass for a click.
  showed_click = true;
}

void accelerometer_open(void) {
  probe();
  if (state == WAKING) clock_wait_until(due);
}

bool accelerometer_read(Motion *motion) {
  if (state != READY && !clock_reached(due)) return false;
  if (state == MISSING) {
    probe();
    return false;
  }

  uint8_t bytes[6], click;
  // A chip that has lost power answers again, but is asleep.
  if (!holds(RATE, ALL_AXES_AT_400_HZ) || !get(AXES | AND_FOLLOWING, bytes, sizeof bytes) ||
      !get(CLICK_SOURCE, &click, 1)) {
    i2c_restart();
    state = MISSING;
    due = clock_micros();
    return false;
  }
  state = READY;
  for (int axis = 0; axis < 3; axis++) {
    motion->axes[axis] = (int16_t)(bytes[2 * axis] | bytes[2 * axis + 1] << 8) >> 3;
  }
  motion->was_tapped = click & CLICK_SEEN && !showed_click;
  showed_click = click & CLICK_SEEN;
  return true;
}
