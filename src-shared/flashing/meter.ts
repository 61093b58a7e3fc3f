import { Swings } from './swings'

// The figures of WCAG's "general flash and red flash thresholds".
const LUMINANCE_CHANGE = 0.1
const DARKER_BELOW = 0.8
const RED_CHANGE = 20 / 320
const SATURATED_RED = 0.8
const AREA = 0.25

/** For each kind of flash that is over the limit, the frame by which it had begun. */
interface Reading {
  readonly general: number | undefined
  readonly red: number | undefined
}

/** Counts general and red flashes in a set of lights. */
export class FlashMeter {
  private readonly general: Swings
  private readonly red: Swings
  private readonly values: Float32Array
  private readonly counts: Uint8Array

  constructor(count: number, fps: number) {
    this.general = new Swings(count, LUMINANCE_CHANGE, fps)
    this.red = new Swings(count, RED_CHANGE, fps)
    this.values = new Float32Array(count)
    this.counts = new Uint8Array(count)
  }

  /** `light` x `scale` is linear red, green and blue for each light, 0..1. */
  add(frame: number, light: Float32Array, scale: number): Reading {
    const { values, counts } = this
    for (let at = 0; at < values.length; at++) {
      values[at] =
        scale * (0.2126 * light[3 * at] + 0.7152 * light[3 * at + 1] + 0.0722 * light[3 * at + 2])
      counts[at] = Number(values[at] < DARKER_BELOW)
    }
    const general = this.general.add(frame, values, counts, AREA)
    for (let at = 0; at < values.length; at++) {
      const red = light[3 * at]
      const rest = light[3 * at + 1] + light[3 * at + 2]
      values[at] = scale * Math.max(0, red - rest)
      counts[at] = Number(red > 0 && red >= SATURATED_RED * (red + rest))
    }
    return { general, red: this.red.add(frame, values, counts, AREA) }
  }
}
