import type { i32 } from '../../kernel/int'

export enum Face {
  Happy,
  Wink,
  Angry,
  Sad,
  Surprised,
  Dizzy,
  Sleepy,
  Cool,
}

export const STROKES = 5
export const EYE_STROKES = 3
export const STROKE_PARTS = 6

/**
 * The left half of each face: three strokes for the eye, then two for the mouth. A stroke is the x
 * and y of each end, half its thickness, and the radius of its hollow. An LED of the glasses is 20
 * wide; x runs from the middle of the eye toward the nose. The last row is the eye that winks.
 */
// prettier-ignore
export const SHAPES = Int8Array.of(
  -50, 20, -10, -20, 12, 0,  -10, -20, 10, -20, 12, 0,  10, -20, 50, 20, 12, 0,  0, 92, 30, 122, 11, 0,  30, 122, 75, 127, 11, 0,
  0, -14, 0, 14, 26, 0,  0, 0, 0, 0, 0, 0,  0, 0, 0, 0, 0, 0,  20, 112, 40, 122, 11, 0,  40, 122, 75, 127, 11, 0,
  -50, -42, 50, 4, 12, 0,  -14, 26, 0, 30, 20, 0,  0, 0, 0, 0, 0, 0,  10, 124, 30, 108, 11, 0,  30, 108, 75, 108, 11, 0,
  -50, -12, 30, -42, 11, 0,  0, 26, 14, 24, 20, 0,  -40, 52, -40, 60, 8, 0,  14, 127, 42, 104, 11, 0,  42, 104, 75, 100, 11, 0,
  0, 0, 0, 0, 11, 40,  0, 0, 0, 0, 8, 0,  0, 0, 0, 0, 0, 0,  73, 112, 73, 120, 10, 24,  73, 116, 73, 116, 0, 0,
  -44, -40, 44, 40, 11, 0,  -44, 40, 44, -40, 11, 0,  0, 0, 0, 0, 0, 0,  10, 122, 40, 104, 10, 0,  40, 104, 73, 124, 10, 0,
  -50, 0, -30, 20, 11, 0,  -30, 20, 30, 20, 11, 0,  30, 20, 50, 0, 11, 0,  68, 112, 75, 112, 14, 0,  73, 112, 73, 112, 0, 0,
  -64, -40, 120, -40, 11, 0,  -22, -12, 22, -12, 36, 0,  -10, 0, 6, 0, 34, 0,  20, 104, 40, 116, 11, 0,  40, 116, 75, 116, 11, 0,
  -30, -30, 36, 0, 12, 0,  36, 0, -30, 30, 12, 0,  0, 0, 0, 0, 0, 0,  0, 92, 35, 120, 11, 0,  35, 120, 75, 127, 11, 0,
)

/** The lit part of the left ring: its middle and its reach each way, at 256 to a turn. */
// prettier-ignore
export const ARCS = Int16Array.of(128, 42,  128, 36,  12, 50,  160, 24,  0, 160,  0, 64,  128, 26,  0, 60)

// prettier-ignore
export const MOODS = Int32Array.of(
  0xffd000, 0xff50b0, 0xff1800, 0x2870ff, 0xe0f8ff, 0x60ff20, 0x9060ff, 0x00e0d0,
)

/** The row of `SHAPES` for one side of a face. */
export function shapeOf(face: Face, side: i32): i32 {
  return face === Face.Wink && side === 1 ? Face.Cool + 1 : face
}
