import { BLACK, mix, type Color } from './color'
import { clamp, div, type i32 } from './int'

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

/** A palette parameter, spread over 256 opaque colours. */
export class Palette {
  readonly colors: Int32Array = new Int32Array(256)
  /** It ends on the colour that it starts with. */
  private readonly isLoop: boolean

  constructor(stops: Int32Array) {
    fillGradient(this.colors, stops)
    this.isLoop = stops[1] === stops[stops.length - 1]
  }

  /** For a level, 0..255. Beyond those, the ends carry on. */
  at(level: i32): Color {
    return this.colors[clamp(level, 0, 255)]
  }

  /** For something that goes round and round, 256 to a lap, with no seam on any palette. */
  around(phase: i32): Color {
    if (this.isLoop) return this.colors[phase & 255]
    const doubled = (phase & 255) << 1
    return this.colors[doubled < 256 ? doubled : 511 - doubled]
  }
}
