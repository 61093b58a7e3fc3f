import { div, type i32 } from './int'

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

/** The angle of a direction, 0..TURN-1, to within 0.3 degrees. Each side is within +-2^19. */
export function angleOf(x: i32, y: i32): i32 {
  const across = Math.abs(x)
  const down = Math.abs(y)
  const slope = div(Math.min(across, down) << 11, Math.max(across, down))
  const inOctant = (slope * (8192 + ((2848 * (2048 - slope)) >> 11))) >> 11
  const inQuadrant = down > across ? 16384 - inOctant : inOctant
  const inHalf = x < 0 ? 32768 - inQuadrant : inQuadrant
  return (y < 0 ? -inHalf : inHalf) & 0xffff
}
