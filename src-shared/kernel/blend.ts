import type { Canvas } from './canvas'
import { alpha, BLACK, blue, green, mix, red, rgb, type Color } from './color'
import type { i32 } from './int'

export enum Blend {
  Normal,
  Add,
  Multiply,
  Screen,
}

/** a x b / 255, rounded to nearest. */
function product(a: i32, b: i32): i32 {
  const scaled = a * b + 128
  return (scaled + (scaled >> 8)) >> 8
}

function multiply(below: Color, above: Color): Color {
  return rgb(
    product(red(below), red(above)),
    product(green(below), green(above)),
    product(blue(below), blue(above)),
  )
}

function add(below: Color, above: Color): Color {
  return rgb(
    Math.min(255, red(below) + red(above)),
    Math.min(255, green(below) + green(above)),
    Math.min(255, blue(below) + blue(above)),
  )
}

/** `cover` is 1..256. */
function blendPixel(below: Color, above: Color, mode: Blend, cover: i32): Color {
  switch (mode) {
    case Blend.Add:
      // Light is dimmed before it is added, so half opacity adds half, even near white.
      return add(below, mix(BLACK, above, cover))
    case Blend.Multiply:
      return mix(below, multiply(below, above), cover)
    case Blend.Screen:
      return mix(below, ~multiply(~below, ~above) | BLACK, cover)
    default:
      return cover === 256 ? above : mix(below, above | BLACK, cover)
  }
}

/** Lays `layer` over the opaque picture in `target`. Opacity is 0..256. */
export function blendLayer(target: Canvas, layer: Canvas, mode: Blend, opacity: i32): void {
  const below = target.pixels
  const above = layer.pixels
  const count = below.length
  for (let pixel = 0; pixel < count; pixel++) {
    const color = above[pixel]
    const own = alpha(color)
    const cover = ((own + (own >> 7)) * opacity) >> 8
    if (cover !== 0) below[pixel] = blendPixel(below[pixel], color, mode, cover)
  }
}
