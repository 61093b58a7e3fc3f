import type { Canvas } from '../../kernel/canvas'
import { div, type i32 } from '../../kernel/int'
import type { Flames } from './flames'

export const RING_SIZE = 24

const ARC_FIELDS = 7
/** Ring; the LED where the arc leaves the matrix, with its cell; the same where it returns. */
// prettier-ignore
const ARCS = Int8Array.of(
  0,  7,  7, 4, 17,  0, 4,
  0, 21,  1, 0, 29,  7, 1,
  1,  7, 17, 4, 17, 10, 4,
  1, 19, 10, 1, 27, 16, 0,
)

/** From a level of `Flames` to one of 256 colours. */
export function paletteIndex(level: i32): i32 {
  return Math.min(level >> 5, 255)
}

/** Blends the heat along the parts of the glasses' rings that lie above and below the matrix. */
export function paintRingArcs(canvas: Canvas, flames: Flames, palette: Int32Array): void {
  const stage = canvas.stage
  for (let arc = 0; arc < ARCS.length; arc += ARC_FIELDS) {
    const first = ARCS[arc + 1]
    const last = ARCS[arc + 4]
    const from = flames.level(ARCS[arc + 2], ARCS[arc + 3])
    const to = flames.level(ARCS[arc + 5], ARCS[arc + 6])
    for (let led = first + 1; led < last; led++) {
      const pixel = stage.ringPixels[ARCS[arc] * RING_SIZE + (led % RING_SIZE)]
      const level = from + div((to - from) * (led - first), last - first + 1)
      // An LED that the ring shares with the matrix keeps the matrix's colour.
      if (pixel >= stage.cellCount) canvas.pixels[pixel] = palette[paletteIndex(level)]
    }
  }
}
