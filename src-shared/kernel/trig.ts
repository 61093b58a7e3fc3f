import type { i32 } from './int'

/** Angles count this many steps to a full turn, and wrap. */
export const TURN = 65536
/** What `sine` and `cosine` return for 1. */
export const UNIT = 16384

/** -UNIT..UNIT, from a fifth-order polynomial that is within 0.05% of the true curve. */
export function sine(angle: i32): i32 {
  const inHalf = angle & 0x7fff
  const x = inHalf > 16384 ? 32768 - inHalf : inHalf
  const squared = (x * x) >> 14
  const level = (x * (25736 - ((squared * (10512 - ((squared * 1160) >> 14))) >> 14))) >> 14
  return (angle & 0x8000) === 0 ? level : -level
}

export function cosine(angle: i32): i32 {
  return sine((angle & 0xffff) + 16384)
}
