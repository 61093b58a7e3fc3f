// Emberloom's receiver for an Arduino Uno with a 480x320 ILI9486 shield. It needs no libraries.
// docs/devices/uno-tft.md has the set-up, and docs/tft-protocol.md what goes over the wire.
#include "display.h"
#include "packets.h"
#include "painter.h"
#include "touch.h"

constexpr uint8_t VERSION = 1;
constexpr uint8_t ASK = '?', BEGIN = 'B', DRAW = 'D';
constexpr uint8_t STARTED = 'E', STATUS = 'S', DONE = 'K', REFUSED = 'N', TOUCHED = 'T';

// Timer 1 counts 15,625 times a second: the screen is felt every 20 ms.
constexpr uint16_t TICKS_BETWEEN_READINGS = 312;
constexpr uint8_t READINGS_BETWEEN_REPEATS = 8;

// The number of the packet that is to be drawn next.
static uint8_t expected;

static bool obey(const uint8_t *body, uint8_t length) {
  if (body[0] == ASK && length == 2) {
    packets::reply(STATUS, VERSION, body[1], expected, painter::scale != 0);
    return true;
  }
  if (length < 6 || body[1] != expected) return false;
  const bool done = body[0] == BEGIN ? length == 8 && painter::begin(body + 2)
                                     : body[0] == DRAW && painter::draw(body + 2, body + length);
  if (done) packets::reply(DONE, ++expected);
  return done;
}

static void reportTouch() {
  static uint8_t untilRepeat;
  uint16_t x, y;
  if (!touch::read(x, y)) {
    untilRepeat = 0;
  } else if (untilRepeat-- == 0) {
    untilRepeat = READINGS_BETWEEN_REPEATS - 1;
    packets::reply(TOUCHED, x >> 8, x, y >> 8, y);
  }
}

// With a main() of its own, the sketch has none of the Arduino core's interrupts to hold up the UART.
int main() {
  display::begin();
  packets::begin();
  TCCR1A = 0;
  TCCR1B = _BV(CS12) | _BV(CS10);
  sei();
  packets::reply(STARTED, VERSION);

  for (;;) {
    const packets::Arrival arrival = packets::receive();
    if (arrival != packets::NOTHING) {
      const bool obeyed = arrival == packets::WHOLE && obey(packets::body, packets::bodyLength);
      if (!obeyed) packets::reply(REFUSED);
    }
    if (TCNT1 >= TICKS_BETWEEN_READINGS) {
      TCNT1 = 0;
      reportTouch();
    }
  }
}
