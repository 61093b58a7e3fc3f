import type { Canvas } from './canvas'
import { alpha, BLACK, blue, green, mix, red, rgb, type Color } from './color'
import type { i32 } from './int'
import { addLight } from './light'

export enum Blend {
  Normal,
  Add,
  Multiply,
  Screen,
  Lighten,
  Darken,
  Subtract,
  Difference,
  Overlay,
  Tint,
  Behind,
  Mask,
  Cutout,
}

/** a x b / 255, rounded to nearest. */
function product(a: i32, b: i32): i32 {
  const scaled = a * b + 128
  return (scaled + (scaled >> 8)) >> 8
}

/** 0..256, by the strongest channel, so that pure blue counts as fully lit. */
export function brightness(color: Color): i32 {
  const level = Math.max(red(color), Math.max(green(color), blue(color)))
  return level + (level >> 7)
}

function multiply(below: Color, above: Color): Color {
  return rgb(
    product(red(below), red(above)),
    product(green(below), green(above)),
    product(blue(below), blue(above)),
  )
}

/** The rarer modes that treat each channel alike share one loop, which keeps the player small. */
function combine(below: Color, above: Color, mode: Blend): Color {
  let result = BLACK
  for (let shift = 0; shift < 24; shift += 8) {
    const a = (below >> shift) & 255
    const b = (above >> shift) & 255
    let level = Math.abs(a - b) // Difference
    if (mode === Blend.Lighten) level = Math.max(a, b)
    else if (mode === Blend.Darken) level = Math.min(a, b)
    else if (mode === Blend.Subtract) level = Math.max(0, a - b)
    else if (mode === Blend.Overlay) {
      level = a < 128 ? product(2 * a, b) : 255 - product(510 - 2 * a, 255 - b)
    }
    result |= level << shift
  }
  return result
}

/** `cover` is 1..256. */
function blendPixel(below: Color, above: Color, mode: Blend, cover: i32): Color {
  if (mode === Blend.Normal) return mix(below, above, cover)
  // Light is dimmed before it is added, so half opacity adds half, even near white.
  if (mode === Blend.Add) return addLight(below, mix(BLACK, above, cover))
  if (mode === Blend.Multiply) return mix(below, multiply(below, above), cover)
  if (mode === Blend.Screen) return mix(below, ~multiply(~below, ~above) | BLACK, cover)
  if (mode < Blend.Tint) return mix(below, combine(below, above, mode), cover)
  if (mode === Blend.Tint) return mix(below, mix(BLACK, above, brightness(below)), cover)
  if (mode === Blend.Cutout) return mix(below, BLACK, (brightness(above) * cover) >> 8)
  // Behind: whatever is at least half lit hides the layer wholly.
  return mix(below, above, (Math.max(0, 256 - 2 * brightness(below)) * cover) >> 8)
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
    if (mode === Blend.Mask) {
      // The one mode that acts where the layer is clear.
      below[pixel] = mix(below[pixel], BLACK, opacity - ((brightness(color) * cover) >> 8))
    } else if (cover === 256 && mode === Blend.Normal) below[pixel] = color
    else if (cover !== 0) below[pixel] = blendPixel(below[pixel], color | BLACK, mode, cover)
  }
}
