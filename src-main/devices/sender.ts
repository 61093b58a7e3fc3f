import type { Link } from './link'
import { RateMeter } from '../scheduler/rate-meter'

/** Timers fire late. The wire is counted as busy from this long ago, so it is never left idle. */
const TIMER_SLACK_MS = 2

export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds))
}

/** Feeds a link no faster than its wire. One packet is under way, and only the newest waits. */
export class Sender {
  dropped = 0
  readonly meter = new RateMeter()
  private waiting: Uint8Array | undefined
  private sending: Promise<void> | undefined
  /** When the last byte written will have left the wire. */
  private freeAt = 0

  constructor(
    readonly link: Link,
    private readonly onFailure: () => void,
  ) {}

  /** Settles when nothing is left to send. */
  send(packet: Uint8Array): Promise<void> {
    if (this.waiting) this.dropped++
    this.waiting = packet
    this.sending ??= this.pump()
    return this.sending
  }

  wireMilliseconds(packet: Uint8Array): number {
    return (packet.length / this.link.bytesPerSecond) * 1000
  }

  private async pump(): Promise<void> {
    try {
      while (this.waiting) {
        const packet = this.waiting
        this.waiting = undefined
        // The system takes kilobytes at once and says they are sent, so the wire is timed here.
        const start = Math.max(this.freeAt, performance.now() - TIMER_SLACK_MS)
        this.freeAt = start + this.wireMilliseconds(packet)
        await this.link.write(packet)
        this.meter.count()
        if (this.freeAt > performance.now()) await delay(this.freeAt - performance.now())
      }
    } catch {
      this.onFailure()
    } finally {
      this.sending = undefined
    }
  }
}
