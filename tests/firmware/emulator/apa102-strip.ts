import { refuse, type Frame } from './machine'

const REST_NANOS = 50_000

/** Reads frames from a data pin at each rising edge of a clock pin. */
export class Apa102Strip {
  /** Between rising edges, and from a change of data to the edge that samples it. */
  readonly shortest = { periodNanos: Infinity, setUpNanos: Infinity }
  private readonly shown: Frame[] = []
  private bits: number[] = []
  private data = false
  private dataAt = 0
  private clockAt = 0
  private startedAt = 0

  setData(isHigh: boolean, nanos: number): void {
    this.data = isHigh
    this.dataAt = nanos
  }

  setClock(isHigh: boolean, nanos: number): void {
    if (!isHigh) return
    this.framesAt(nanos)
    if (this.bits.length === 0) this.startedAt = nanos
    const { shortest } = this
    shortest.periodNanos = Math.min(shortest.periodNanos, Math.round(nanos - this.clockAt))
    shortest.setUpNanos = Math.min(shortest.setUpNanos, Math.round(nanos - this.dataAt))
    this.bits.push(Number(this.data))
    this.clockAt = nanos
  }

  /** Three colour bytes an LED. */
  framesAt(nanos: number): Frame[] {
    if (this.bits.length === 0 || nanos - this.clockAt < REST_NANOS) return this.shown
    const wire = Buffer.alloc(this.bits.length >> 3)
    this.bits.forEach((bit, at) => (wire[at >> 3] |= bit << (7 - (at & 7))))
    this.bits = []
    if (wire.readUInt32BE(0) !== 0) refuse('an APA102 frame with no start')
    const colors: number[] = []
    let at = 4
    for (; wire[at] === 0xff; at += 4) colors.push(...wire.subarray(at + 1, at + 4))
    if (wire.subarray(at).some(Boolean)) refuse('an APA102 LED that is not at full current')
    if ((wire.length - at) * 8 < colors.length / 3 / 2) refuse('too few clocks for the last APA102')
    this.shown.push({ atMicros: this.startedAt / 1000, bytes: Uint8Array.from(colors) })
    return this.shown
  }
}
