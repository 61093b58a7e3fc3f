import { lerp, type i32 } from './int'
import { hash } from './random'

/** A shuffle of 0..255. */
const SHUFFLE = Uint8Array.from({ length: 256 }, (_, at) => at).sort(
  (a, b) => hash(a, 1) - hash(b, 1),
)

/** 0..256 from 0..256, starting and ending gently. */
export function ease(amount: i32): i32 {
  return (amount * amount * (768 - 2 * amount)) >> 16
}

function alongRow(row: i32, column: i32, amount: i32): i32 {
  const start = SHUFFLE[row & 255] + column
  return lerp(SHUFFLE[start & 255] << 4, SHUFFLE[(start + 1) & 255] << 4, amount)
}

/** Smooth noise, 0..255, with a new value every 256 along each axis. It repeats after 65536. */
export function noise(x: i32, y: i32, z: i32): i32 {
  const column = x >> 8
  const across = ease(x & 255)
  const down = ease(y & 255)
  const near = SHUFFLE[(z >> 8) & 255] + (y >> 8)
  const far = SHUFFLE[((z >> 8) + 1) & 255] + (y >> 8)
  const front = lerp(alongRow(near, column, across), alongRow(near + 1, column, across), down)
  const back = lerp(alongRow(far, column, across), alongRow(far + 1, column, across), down)
  return lerp(front, back, ease(z & 255)) >> 4
}
