import { decodeAdalight } from './adalight'
import type { Link } from './link'

/** Stands in for an Adalight board, so that streaming can be tried with no hardware. */
export class VirtualReceiver implements Link {
  readonly name = 'Virtual device'
  readonly bytesPerSecond = Infinity
  leds: Uint8Array = new Uint8Array()

  async write(packet: Uint8Array): Promise<void> {
    this.leds = decodeAdalight(packet) ?? this.leds
  }

  async close(): Promise<void> {}
}
