import { BLACK, mix } from './color'
import { div } from './int'

/**
 * Fills `palette` with an opaque gradient. `stops` holds an index, then a 0xRRGGBB colour, for each
 * stop; the indices rise from 0 to the palette's last.
 */
export function fillGradient(palette: Int32Array, stops: Int32Array): void {
  for (let stop = 2; stop < stops.length; stop += 2) {
    const first = stops[stop - 2]
    const last = stops[stop]
    for (let index = first; index <= last; index++) {
      const amount = div((index - first) * 256, last - first)
      palette[index] = mix(stops[stop - 1], stops[stop + 1], amount) | BLACK
    }
  }
}
