import type { Picture } from './driver'

export interface Size {
  readonly width: number
  readonly height: number
}

/** A picture in the middle of a screen, each of its cells a square of `scale` pixels. */
export interface Placement extends Size {
  readonly scale: number
  readonly left: number
  readonly top: number
}

/** As large as whole pixels allow, or shrunk if it has to be, and always in proportion. */
export function place(picture: Size, screen: Size): Placement {
  const room = Math.min(screen.width / picture.width, screen.height / picture.height)
  const scale = Math.max(1, Math.floor(room))
  const width = Math.max(1, Math.round(picture.width * Math.min(1, room)))
  const height = Math.max(1, Math.round(picture.height * Math.min(1, room)))
  const left = (screen.width - width * scale) >> 1
  const top = (screen.height - height * scale) >> 1
  return { width, height, scale, left, top }
}

export type PixelFormat = (red: number, green: number, blue: number) => number

export const rgb565: PixelFormat = (red, green, blue) =>
  ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3)

/** Row by row. At a size smaller than the picture's, each cell takes the nearest pixel. */
export function cellsOf(picture: Picture, size: Size, format: PixelFormat): Uint32Array {
  const { rgb } = picture
  const cells = new Uint32Array(size.width * size.height)
  const across = picture.width / size.width
  const down = picture.height / size.height
  for (let row = 0, cell = 0; row < size.height; row++) {
    const start = Math.floor((row + 0.5) * down) * picture.width
    for (let column = 0; column < size.width; column++) {
      const at = (start + Math.floor((column + 0.5) * across)) * 3
      cells[cell++] = format(rgb[at], rgb[at + 1], rgb[at + 2])
    }
  }
  return cells
}
