/** A gap this long means that the computer slept; the show then goes on from where it was. */
const SLEEP_MS = 5000

/** Ticks at a frame rate. Deadlines count from the start, so lateness never adds up. */
export class FrameClock {
  private timer: NodeJS.Timeout | undefined
  /** When the last tick was due. */
  private tickedAt = 0

  /** `onTick` is told how many frames have passed: more than 1 after a delay. */
  constructor(private readonly onTick: (frames: number) => void) {}

  get running(): boolean {
    return this.timer !== undefined
  }

  get secondsSinceTick(): number {
    return this.running ? (performance.now() - this.tickedAt) / 1000 : 0
  }

  /** The first tick comes one frame from now. */
  start(fps: number): void {
    this.stop()
    const period = 1000 / fps
    const origin = (this.tickedAt = performance.now())
    let ticks = 0
    const wait = (): void => {
      const delay = origin + (ticks + 1) * period - performance.now()
      this.timer = setTimeout(wake, Math.max(0, Math.ceil(delay)))
    }
    const wake = (): void => {
      const passed = Math.floor((performance.now() - origin) / period + 1e-6) - ticks
      ticks += passed
      this.tickedAt = origin + ticks * period
      wait()
      if (passed > 0) this.onTick(passed * period > SLEEP_MS ? 1 : passed)
    }
    wait()
  }

  stop(): void {
    clearTimeout(this.timer)
    this.timer = undefined
  }
}
