import { withAlpha, type Color } from './color'
import { clamp, squareRoot, type i32 } from './int'
import { sine } from './trig'

/** Swings between -reach and reach as `angle` turns. `reach` is under 2^17. */
export function sway(angle: i32, reach: i32): i32 {
  return (sine(angle) * reach) >> 14
}

/** Each side is within +-32767. */
export function lengthOf(x: i32, y: i32): i32 {
  return squareRoot(x * x + y * y)
}

/** A colour as light on a clear background: none at a level of 0 or less, all from 255 up. */
export function glow(color: Color, level: i32): Color {
  return withAlpha(color, clamp(level, 0, 255))
}
