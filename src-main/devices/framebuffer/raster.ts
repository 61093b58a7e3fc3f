import type { Picture } from '../driver'
import { cellsOf, place, rgb565, type PixelFormat } from '../screen-picture'
import type { Geometry } from './geometry'

const xrgb8888: PixelFormat = (red, green, blue) => 0xff000000 | (red << 16) | (green << 8) | blue

/** The bytes of a screen, from its first visible pixel to its last. */
export class Raster {
  readonly bytes: Buffer
  private readonly pixelBytes: number
  private readonly format: PixelFormat
  private lastSize = ''

  constructor(
    private readonly screen: Geometry,
    swapsRedAndBlue: boolean,
  ) {
    const format = screen.bitsPerPixel === 16 ? rgb565 : xrgb8888
    this.format = swapsRedAndBlue ? (red, green, blue) => format(blue, green, red) : format
    this.pixelBytes = screen.bitsPerPixel / 8
    this.bytes = Buffer.alloc(this.span(screen.width, screen.height))
  }

  /** Returns the range of bytes that has to be written. */
  draw(picture: Picture): [start: number, end: number] {
    const placement = place(picture, this.screen)
    const { width, height, scale, left, top } = placement
    const { stride } = this.screen
    const isResized = this.lastSize !== `${width}x${height}`
    if (isResized) this.clear()
    this.lastSize = `${width}x${height}`

    const cells = cellsOf(picture, placement, this.format)
    const line = this.newLine(width * scale)
    const lineBytes = new Uint8Array(line.buffer)
    const start = top * stride + left * this.pixelBytes
    for (let row = 0, at = start; row < height; row++) {
      for (let column = 0, pixel = 0; column < width; column++) {
        const color = cells[row * width + column]
        for (let repeat = 0; repeat < scale; repeat++) line[pixel++] = color
      }
      for (let repeat = 0; repeat < scale; repeat++, at += stride) this.bytes.set(lineBytes, at)
    }
    if (isResized) return [0, this.bytes.length]
    return [start, start + this.span(width * scale, height * scale)]
  }

  clear(): void {
    const { width, height, stride } = this.screen
    const black = new Uint8Array(this.newLine(width).fill(this.format(0, 0, 0)).buffer)
    for (let row = 0; row < height; row++) this.bytes.set(black, row * stride)
    this.lastSize = ''
  }

  /** In the machine's own byte order, as a framebuffer is. */
  private newLine(pixels: number): Uint16Array | Uint32Array {
    return this.pixelBytes === 2 ? new Uint16Array(pixels) : new Uint32Array(pixels)
  }

  private span(width: number, height: number): number {
    return (height - 1) * this.screen.stride + width * this.pixelBytes
  }
}
