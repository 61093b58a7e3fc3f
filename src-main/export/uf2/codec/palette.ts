import type { Plane, Shape } from './planes'

const PALETTE_SIZE = 256

/** The colours of as many leading frames as one palette can serve, and how many frames that is. */
export function gatherColors(shape: Shape, frames: Plane[]): { colors: number[]; count: number } {
  const colors = new Set<number>()
  for (const [count, frame] of frames.entries()) {
    const previous = frames[count - 1]
    if (frame === previous) continue
    const sizeBefore = colors.size
    for (let at = shape.start; at < shape.end; at++) {
      if (count === 0 || frame[at] !== previous[at]) colors.add(frame[at])
    }
    if (colors.size > PALETTE_SIZE) return { colors: [...colors].slice(0, sizeBefore), count }
  }
  return { colors: [...colors], count: frames.length }
}

/** Dark to bright, so that on a ramp such as a fire's, near indices are near colours. */
export function sortPalette(colors: number[]): number[] {
  const level = (color: number): number => (color & 255) + ((color >> 8) & 255) + (color >> 16)
  return colors.toSorted((a, b) => level(a) - level(b) || a - b)
}

/** A frame that repeats stays the same object as the one before it. */
export function toIndices(shape: Shape, frames: Plane[], palette: number[]): Plane[] {
  const indexOf = new Map(palette.map((color, index) => [color, index]))
  let indices = shape.newPlane()
  return frames.map((frame, number) => {
    const previous = frames[number - 1]
    if (frame === previous) return indices
    indices = indices.slice()
    for (let at = shape.start; at < shape.end; at++) {
      if (number === 0 || frame[at] !== previous[at]) indices[at] = indexOf.get(frame[at])!
    }
    return indices
  })
}
