import type { Protocol } from './protocol'

const MAGIC = [0x41, 0x64, 0x61] // "Ada"
const HEADER_BYTES = 6

export const adalight: Protocol = {
  name: 'Adalight',
  maxLeds: 65_536,

  encode(leds) {
    const last = leds.length / 3 - 1
    const packet = new Uint8Array(HEADER_BYTES + leds.length)
    packet.set([...MAGIC, last >> 8, last & 255, (last >> 8) ^ (last & 255) ^ 0x55])
    packet.set(leds, HEADER_BYTES)
    return packet
  },
}

/** The LED bytes of one whole packet, or nothing if a receiver would reject it. */
export function decodeAdalight(packet: Uint8Array): Uint8Array | undefined {
  const [high, low, check] = packet.subarray(MAGIC.length)
  const isValid =
    MAGIC.every((byte, at) => packet[at] === byte) &&
    check === (high ^ low ^ 0x55) &&
    packet.length === HEADER_BYTES + ((high << 8) + low + 1) * 3
  return isValid ? packet.slice(HEADER_BYTES) : undefined
}
