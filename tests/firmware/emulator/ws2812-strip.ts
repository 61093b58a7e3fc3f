import { refuse, type Frame } from './machine'

/** The shortest rest that any of these LEDs takes as the end of a frame. */
const LATCH_NANOS = 50_000
/** A high pulse longer than this is a 1. */
const THRESHOLD_NANOS = 550

/** In nanoseconds. With nothing measured, `min` is Infinity and `max` is 0. */
export interface Span {
  min: number
  max: number
}

export interface Pulses {
  zeroHigh: Span
  zeroLow: Span
  oneHigh: Span
  oneLow: Span
  shortestLatchNanos: number
}

const newSpan = (): Span => ({ min: Infinity, max: 0 })

function widen(span: Span, nanos: number): void {
  span.min = Math.min(span.min, Math.round(nanos))
  span.max = Math.max(span.max, Math.round(nanos))
}

/** Reads frames from the edges on a data pin. */
export class Ws2812Strip {
  readonly pulses: Pulses = {
    zeroHigh: newSpan(),
    zeroLow: newSpan(),
    oneHigh: newSpan(),
    oneLow: newSpan(),
    shortestLatchNanos: Infinity,
  }
  private readonly latched: Frame[] = []
  private bits: number[] = []
  private isHigh = false
  private edgeAt = 0
  private startedAt = 0

  constructor(private readonly bitsPerLed = 24) {}

  framesAt(nanos: number): Frame[] {
    this.latchIfRested(nanos)
    return this.latched
  }

  setLevel(isHigh: boolean, nanos: number): void {
    if (isHigh === this.isHigh) return
    this.latchIfRested(nanos)
    const { pulses } = this
    const lasted = nanos - this.edgeAt
    if (!isHigh) {
      this.bits.push(Number(lasted > THRESHOLD_NANOS))
      widen(lasted > THRESHOLD_NANOS ? pulses.oneHigh : pulses.zeroHigh, lasted)
    } else if (this.bits.length > 0) {
      widen(this.bits.at(-1) ? pulses.oneLow : pulses.zeroLow, lasted)
    } else {
      this.startedAt = nanos
      pulses.shortestLatchNanos = Math.min(pulses.shortestLatchNanos, Math.round(lasted))
    }
    this.isHigh = isHigh
    this.edgeAt = nanos
  }

  private latchIfRested(nanos: number): void {
    if (this.isHigh || this.bits.length === 0 || nanos - this.edgeAt < LATCH_NANOS) return
    if (this.bits.length % this.bitsPerLed !== 0) refuse(`a frame of ${this.bits.length} bits`)
    const bytes = new Uint8Array(this.bits.length / 8)
    this.bits.forEach((bit, at) => (bytes[at >> 3] |= bit << (7 - (at & 7))))
    this.latched.push({ atMicros: this.startedAt / 1000, bytes })
    this.bits = []
  }
}
