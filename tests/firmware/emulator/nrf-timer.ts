import { hex, refuse, type Machine } from './machine'

/** How fast the internal oscillator runs, until the crystal takes over. */
const RC_ERROR = 1.015

/** One of the nRF52840's timers, as a 32-bit counter with a compare on CC[0]. */
export class NrfTimer {
  private readonly registers = new Map([[0x510, 4]])
  private readonly compare
  private interrupts = 0
  private isRunning = false
  private rate = RC_ERROR
  private countAtMark = 0
  private markNanos = 0

  /** `clearsTo` stands in for time already run, to bring the counter's wrap within a test's reach. */
  constructor(
    private readonly clock: Machine['clock'],
    private readonly clearsTo: number,
  ) {
    this.compare = clock.createAlarm(() => this.registers.set(0x140, 1))
  }

  get interrupt(): boolean {
    return (this.interrupts & (1 << 16)) !== 0 && this.read(0x140) === 1
  }

  useCrystal(): void {
    this.mark()
    this.rate = 1
    this.arm()
  }

  read(offset: number): number {
    return this.registers.get(offset) ?? 0
  }

  write(offset: number, value: number): void {
    if (offset === 0x044) return void this.registers.set(0x544, this.count >>> 0)
    if (offset === 0x140) return void this.registers.set(offset, value)
    this.mark()
    if (offset === 0x000) {
      if (this.read(0x508) !== 3 || this.read(0x504)) refuse('only a 32-bit timer is modelled')
      this.isRunning = true
    } else if (offset === 0x004) this.isRunning = false
    else if (offset === 0x00c) this.countAtMark = this.clearsTo
    else if (offset === 0x304) this.interrupts |= value
    else if (offset === 0x308) this.interrupts &= ~value
    else if (offset === 0x540) this.registers.set(offset, value)
    else if ([0x200, 0x504, 0x508, 0x510].includes(offset)) {
      if (this.isRunning) refuse('setting up a timer while it runs')
      this.registers.set(offset, value)
    } else refuse(`TIMER has no register ${hex(offset)}`)
    this.arm()
  }

  private get tickNanos(): number {
    return (62.5 * 2 ** this.read(0x510)) / this.rate
  }

  private get count(): number {
    const elapsed = this.isRunning ? this.clock.nanos - this.markNanos : 0
    return this.countAtMark + elapsed / this.tickNanos
  }

  private mark(): void {
    this.countAtMark = this.count
    this.markNanos = this.clock.nanos
  }

  /** The event comes when the count steps onto the value, so one just passed is a whole lap away. */
  private arm(): void {
    if (!this.isRunning) return this.compare.cancel()
    const steps = (this.read(0x540) - Math.floor(this.count)) >>> 0 || 2 ** 32
    this.compare.schedule((steps - (this.count % 1)) * this.tickNanos + 1)
  }
}
