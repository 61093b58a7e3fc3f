import { RateMeter } from '../scheduler/rate-meter'
import type { Picture } from './driver'
import { darkened } from './picture'

export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds))
}

/** Whether `work` ended in time. Its failure is passed on. */
export async function endsWithin(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined
  const late = new Promise<boolean>((resolve) => (timer = setTimeout(resolve, milliseconds, false)))
  return Promise.race([work.then(() => true), late]).finally(() => clearTimeout(timer))
}

/** Feeds a device no faster than it takes frames. One is under way, and only the newest waits. */
export class Sender {
  dropped = 0
  readonly meter = new RateMeter()
  /** The frame under way, or else the last one sent. */
  last: Picture | undefined
  private waiting: Picture | undefined
  private sending: Promise<void> | undefined
  private startedAt = 0

  /** `isStrip`: LEDs that a shorter frame leaves out would stay lit, so they are darkened first. */
  constructor(
    private readonly deliver: (picture: Picture) => Promise<void>,
    private readonly isStrip: boolean,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get busyMilliseconds(): number {
    return this.sending ? performance.now() - this.startedAt : 0
  }

  send(picture: Picture): void {
    if (this.waiting) this.dropped++
    this.waiting = picture
    this.sending ??= this.pump().catch(this.onFailure)
  }

  /** Drops what waits, and settles when nothing is under way. */
  async finish(): Promise<void> {
    this.waiting = undefined
    await this.sending
  }

  private async pump(): Promise<void> {
    while (this.waiting) {
      const { last, waiting } = this
      this.waiting = undefined
      this.startedAt = performance.now()
      if (this.isStrip && last && last.width > waiting.width) await this.deliver(darkened(last))
      this.last = waiting
      await this.deliver(waiting)
      this.meter.count()
    }
    this.sending = undefined
  }
}
