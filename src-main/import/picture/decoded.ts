/** A picture whose frames may be too large to hold all at once. */
export interface Decoded {
  readonly width: number
  readonly height: number
  /** Milliseconds. */
  readonly delays: readonly number[]
  /** RGBA, composited. One frame's array may be reused for the next. */
  frames(): Iterable<Uint8Array>
}

/** Its message continues "Cannot open NAME: ". */
export class Unreadable extends Error {}

export const STILL_MS = 1000

/** Browsers show a frame that asks for 10 ms or less for 100 ms. */
export function browserDelays(asked: readonly number[]): number[] {
  return asked.length === 1 ? [STILL_MS] : asked.map((ms) => (ms <= 10 ? 100 : ms))
}
