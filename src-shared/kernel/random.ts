import type { i32 } from './int'

/** Scrambles two integers into 32 bits that look unrelated to either. */
export function hash(first: i32, second: i32): i32 {
  let bits = (Math.imul(first, 0x2c1b3c6d) + second) | 0
  bits = Math.imul(bits ^ ((bits >> 16) & 0xffff), 0x21f0aaad)
  bits = Math.imul(bits ^ ((bits >> 15) & 0x1ffff), 0x735a2d97)
  return bits ^ ((bits >> 15) & 0x1ffff)
}

/** A seeded random source that gives the same numbers in the studio and on a board. */
export class Random {
  private readonly seed: i32
  private stream: i32
  private drawn: i32 = 0

  constructor(seed: i32) {
    this.seed = seed
    this.stream = hash(seed, 0)
  }

  /**
   * Jumps to the numbers that belong to a step, whatever was drawn before. An effect that does this
   * on every tick can be started part-way; see `memorySteps` in `effects/definition.ts`.
   */
  startStep(step: i32): void {
    this.stream = hash(this.seed, step)
    this.drawn = 0
  }

  /** 32 random bits. */
  next(): i32 {
    this.drawn = (this.drawn + 1) | 0
    return hash(this.stream, this.drawn)
  }

  /** 0..limit-1, for a limit from 1 to 32768. It scales, because a Cortex-M0 cannot divide. */
  below(limit: i32): i32 {
    return ((this.next() & 0xffff) * limit) >> 16
  }

  /** low..high, both included, at most 32767 apart. */
  between(low: i32, high: i32): i32 {
    return low + this.below(high - low + 1)
  }
}
