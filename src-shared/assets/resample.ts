/** From and to, in source pixels. Either may be a fraction. */
export type Span = readonly [from: number, to: number]

/** `count` equal spans across a length. */
export function evenSpans(length: number, count: number): Span[] {
  return Array.from({ length: count }, (_, at) => [
    (at * length) / count,
    ((at + 1) * length) / count,
  ])
}

/** The average under each crossing of a row and a column. Clear pixels add no colour to it. */
export function resample(
  rgba: Uint8Array,
  width: number,
  columns: readonly Span[],
  rows: readonly Span[],
): Uint8Array {
  const result = new Uint8ClampedArray(4 * columns.length * rows.length)
  let to = 0
  for (const [top, bottom] of rows) {
    for (const [left, right] of columns) {
      let red = 0
      let green = 0
      let blue = 0
      let alpha = 0
      for (let y = Math.floor(top); y < bottom - 1e-9; y++) {
        const tall = Math.min(y + 1, bottom) - Math.max(y, top)
        for (let x = Math.floor(left); x < right - 1e-9; x++) {
          const at = 4 * (y * width + x)
          const weight = rgba[at + 3] * tall * (Math.min(x + 1, right) - Math.max(x, left))
          red += rgba[at] * weight
          green += rgba[at + 1] * weight
          blue += rgba[at + 2] * weight
          alpha += weight
        }
      }
      result[to + 3] = alpha / ((right - left) * (bottom - top))
      if (result[to + 3] > 0) {
        result[to] = red / alpha
        result[to + 1] = green / alpha
        result[to + 2] = blue / alpha
      }
      to += 4
    }
  }
  return new Uint8Array(result.buffer)
}

export function hasAtMostColors(rgba: Uint8Array, most: number): boolean {
  const seen = new Set<number>()
  for (let at = 0; at < rgba.length && seen.size <= most; at += 4) {
    seen.add((rgba[at + 3] << 24) | (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2])
  }
  return seen.size <= most
}
