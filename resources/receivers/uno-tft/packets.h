// Packets over the UART: a CRC-16 at the end, zeros stuffed away by COBS, and a zero between them.
#pragma once
#include <avr/interrupt.h>
#include <avr/io.h>
#include <util/crc16.h>
#include "settings.h"

namespace packets {

// The studio never has more than this on its way, so nothing is lost while the sketch is drawing.
constexpr uint16_t RING_BYTES = 1024;
constexpr uint8_t LONGEST = 250;

static volatile uint8_t ring[RING_BYTES];
static volatile uint16_t written;
static uint16_t taken;

// The packet last received. The spare room lets a cut-off rectangle be read before it is refused.
static uint8_t body[LONGEST + 16];
static uint8_t bodyLength;

enum Arrival : uint8_t { NOTHING, WHOLE, DAMAGED };

static void begin() {
  UCSR0A = _BV(U2X0);
  UBRR0 = (F_CPU / 4 / BAUD_RATE - 1) / 2;
  UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
  UCSR0B = _BV(TXEN0) | _BV(RXEN0) | _BV(RXCIE0);
}

static Arrival unstuff(uint8_t length) {
  if (length < 4 || length > LONGEST + 1) return DAMAGED;
  uint16_t crc = 0;
  uint8_t untilZero = body[0];
  for (uint8_t at = 1; at < length; at++) {
    uint8_t value = body[at];
    if (--untilZero == 0) {
      untilZero = value;
      value = 0;
    }
    body[at - 1] = value;
    crc = _crc_xmodem_update(crc, value);
  }
  bodyLength = length - 3;
  return crc == 0 && untilZero == 1 ? WHOLE : DAMAGED;
}

// Never waits.
static Arrival receive() {
  static uint8_t gathered;
  cli();
  const uint16_t end = written;
  sei();
  while (taken != end) {
    const uint8_t value = ring[taken];
    taken = (taken + 1) % RING_BYTES;
    if (value != 0) {
      if (gathered < 255) body[gathered++] = value;
    } else if (gathered > 0) {
      const uint8_t length = gathered;
      gathered = 0;
      return unstuff(length);
    }
  }
  return NOTHING;
}

static void transmit(uint8_t value) {
  loop_until_bit_is_set(UCSR0A, UDRE0);
  UDR0 = value;
}

// Every reply is a kind and four bytes.
static void reply(uint8_t kind, uint8_t a = 0, uint8_t b = 0, uint8_t c = 0, uint8_t d = 0) {
  uint8_t bytes[] = {kind, a, b, c, d, 0, 0, 0};
  uint16_t crc = 0;
  for (uint8_t at = 0; at < 5; at++) crc = _crc_xmodem_update(crc, bytes[at]);
  bytes[5] = crc >> 8;
  bytes[6] = crc;
  transmit(0);
  for (uint8_t at = 0; at < sizeof bytes; at++) {
    uint8_t zero = at;
    while (bytes[zero] != 0) zero++;
    transmit(zero - at + 1);
    while (at < zero) transmit(bytes[at++]);
  }
  transmit(0);
}

}  // namespace packets

// A flood of noise laps the ring, which costs packets their checksums and nothing else.
ISR(USART_RX_vect) {
  const uint16_t at = packets::written;
  packets::ring[at] = UDR0;
  packets::written = (at + 1) % packets::RING_BYTES;
}
