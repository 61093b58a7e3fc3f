import { openTft } from '@main/devices/tft/tft-driver'
import { BYTE_MS, Uno } from './uno'

const STEP_MS = 0.25

/** The studio's driver and an emulated Uno, joined by a USB bridge, all in emulated time. */
export class TftRig {
  readonly uno = new Uno()
  readonly inputs = []
  readonly problems: string[] = []
  bytesSent = 0
  /** What the line does to the bytes in each direction. */
  toBoard = (bytes: Uint8Array): Iterable<number> => bytes
  toStudio = (byte: number): number[] => [byte]
  private timers = new Set<{ at: number; then: () => void }>()

  /** The bridge holds bytes for this long on their way to the board, and on their way back. */
  constructor(readonly latency = { outMs: 1, backMs: 4 }) {}

  after = (milliseconds: number, then: () => void) => {
    const timer = { at: this.uno.now + milliseconds, then }
    this.timers.add(timer)
    return () => void this.timers.delete(timer)
  }

  open() {
    const write = (bytes: Uint8Array) => {
      this.bytesSent += bytes.length
      const end = this.uno.send(this.toBoard(bytes), this.uno.now + this.latency.outMs)
      return new Promise<void>((resolve) => this.after(end - this.uno.now, resolve))
    }
    const context = {
      openSerial: async (onData) => {
        this.uno.onByte = (byte) => {
          const bytes = Buffer.from(this.toStudio(byte))
          this.after(BYTE_MS + this.latency.backMs, () => onData(bytes))
        }
        return { name: 'Uno', baud: 1_000_000, write }
      },
      onInput: (event) => this.inputs.push(event),
      onLost: (problem) => this.problems.push(problem),
    }
    return this.until(openTft(context, this.after))
  }

  async until<Value>(work: Promise<Value>) {
    let isSettled = false
    const settle = () => (isSettled = true)
    work.then(settle, settle)
    const deadline = this.uno.now + 20_000
    for (await new Promise(setImmediate); !isSettled;) {
      if (this.uno.now > deadline) throw new Error('The driver has stalled')
      this.uno.runUntil(this.uno.now + STEP_MS)
      const due = [...this.timers].filter(({ at }) => at <= this.uno.now)
      for (const timer of due) if (this.timers.delete(timer)) timer.then()
      if (due.length > 0) await new Promise(setImmediate)
    }
    return work
  }

  wait(milliseconds: number) {
    return this.until(new Promise<void>((resolve) => this.after(milliseconds, resolve)))
  }
}
