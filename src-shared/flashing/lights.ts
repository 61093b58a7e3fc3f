import { blue, green, red } from '../kernel/color'
import type { Layout } from '../layout/layout'
import { wire } from '../layout/wiring'
import { curvesOf } from '../player/output-settings'
import type { Output } from '../show/show'

/** A larger display is judged by this many LEDs, scattered over it. */
const MOST_LEDS = 1024
const GOLDEN_RATIO = 0.6180339887
const FULL_CURVE = 255 * 256
/** What a screen does to the levels that it is sent. */
const SCREEN_GAMMA = 2.2

function watchedPixels(layout: Layout): Int32Array {
  const lit = wire(layout).ledPixels.filter((pixel) => pixel >= 0)
  if (lit.length <= MOST_LEDS) return lit
  return Int32Array.from({ length: MOST_LEDS }, (_, sample) => {
    return lit[Math.floor(((sample * GOLDEN_RATIO) % 1) * lit.length)]
  })
}

/** The light that a picture asks of the LEDs: linear red, green and blue, 0..1. */
export class Lights {
  readonly leds: Float32Array
  readonly mean = new Float32Array(3)

  private readonly pixels: Int32Array
  private readonly curves: Float32Array
  private readonly colors: Int32Array
  private readonly changed: Int32Array

  constructor(layout: Layout, output: Output) {
    this.pixels = watchedPixels(layout)
    this.curves = Float32Array.from(curvesOf(output, layout), (level) => {
      return (level / FULL_CURVE) ** (layout.form === 'screen' ? SCREEN_GAMMA : 1)
    })
    this.leds = new Float32Array(3 * this.pixels.length)
    this.colors = new Int32Array(this.pixels.length)
    this.changed = new Int32Array(this.pixels.length)
  }

  /** Gives the LEDs that differ from the picture before, in an array that is reused. */
  take(picture: Int32Array): Int32Array {
    const { pixels, curves, colors, changed, leds, mean } = this
    let changes = 0
    let reds = 0
    let greens = 0
    let blues = 0
    for (let led = 0; led < pixels.length; led++) {
      const color = picture[pixels[led]]
      if (color !== colors[led]) changed[changes++] = led
      colors[led] = color
      reds += leds[3 * led] = curves[red(color)]
      greens += leds[3 * led + 1] = curves[256 + green(color)]
      blues += leds[3 * led + 2] = curves[512 + blue(color)]
    }
    mean[0] = reds / pixels.length
    mean[1] = greens / pixels.length
    mean[2] = blues / pixels.length
    return changed.subarray(0, changes)
  }
}
