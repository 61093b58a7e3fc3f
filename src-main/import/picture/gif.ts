import { type decompressFrame, parseGIF, type ParsedGif } from 'gifuct-js'
import { browserDelays, Unreadable, type Decoded } from './decoded'
import { unpackLzw } from './lzw'

type Image = Parameters<typeof decompressFrame>[0]

const DISPOSAL = { clear: 2, restore: 3 }

/** The parser parts an image from its timing when other extensions lie between them. */
function imagesOf({ frames }: ParsedGif): Image[] {
  const images: Image[] = []
  let gce: Image['gce'] | undefined
  for (const block of frames as Partial<Image>[]) {
    gce = block.gce ?? gce
    if (!block.image) continue
    images.push({ image: block.image, gce } as Image)
    gce = undefined
  }
  return images
}

/** An interlaced image stores its rows in four passes: the first row of each, and its step. */
const PASSES = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
]

/** An image as RGBA. */
function patchOf({ image, gce }: Image, gif: ParsedGif): Uint8Array {
  const { width, height, lct } = image.descriptor
  const indices = unpackLzw(image.data.minCodeSize, image.data.blocks, width * height)
  // The library's types leave out an image's own colour table.
  const colors = (image as { lct?: ParsedGif['gct'] }).lct ?? gif.gct ?? []
  const clearIndex = gce?.extras.transparentColorGiven ? gce.transparentColorIndex : -1
  const inks = Uint8Array.from({ length: 4 * 256 }, (_, at) =>
    at % 4 === 3 ? (at >> 2 === clearIndex ? 0 : 255) : (colors[at >> 2]?.[at % 4] ?? 0),
  )
  const words = new Int32Array(inks.buffer)
  const patch = new Int32Array(width * height)
  let from = 0
  for (const [first, step] of lct.interlaced ? PASSES : [[0, 1]]) {
    for (let y = first; y < height; y += step) {
      for (let x = 0; x < width; x++) patch[y * width + x] = words[indices[from++]]
    }
  }
  return new Uint8Array(patch.buffer)
}

/** As in a browser, what no image covers, or one has cleared, is clear and not the background. */
function* composite(
  gif: ParsedGif,
  images: Image[],
  width: number,
  height: number,
): Iterable<Uint8Array> {
  let canvas = new Uint8Array(4 * width * height)
  for (const image of images) {
    const dims = image.image.descriptor
    const patch = patchOf(image, gif)
    const disposalType = image.gce?.extras.disposal
    const before = disposalType === DISPOSAL.restore ? canvas.slice() : undefined
    const across = Math.max(0, Math.min(dims.width, width - dims.left))
    const down = Math.min(dims.height, height - dims.top)
    const rowStart = (y: number): number => 4 * ((dims.top + y) * width + dims.left)
    for (let y = 0; y < down; y++) {
      const [from, to] = [4 * y * dims.width, rowStart(y)]
      for (let at = 0; at < 4 * across; at++) {
        if (patch[from + (at | 3)] > 0) canvas[to + at] = patch[from + at]
      }
    }
    yield canvas
    if (before) canvas = before
    if (disposalType !== DISPOSAL.clear) continue
    for (let y = 0; y < down; y++) canvas.fill(0, rowStart(y), rowStart(y) + 4 * across)
  }
}

/** `checkSize` is given the largest width and height that decoding would need, and the frames. */
export function decodeGif(
  bytes: Uint8Array,
  checkSize: (width: number, height: number, frames: number) => void,
): Decoded {
  const gif = parseGIF(new Uint8Array(bytes).buffer)
  const images = imagesOf(gif)
  if (images.length === 0) throw new Unreadable('it holds no picture')
  const [{ descriptor: first }] = images.map(({ image }) => image)
  // A browser enlarges a screen that is too small for the first image.
  const width = Math.max(gif.lsd.width, first.left + first.width)
  const height = Math.max(gif.lsd.height, first.top + first.height)
  for (const size of [{ width, height }, ...images.map(({ image }) => image.descriptor)]) {
    if (!(size.width * size.height >= 0)) throw new Unreadable('the GIF is damaged or cut short')
    checkSize(size.width, size.height, images.length)
  }
  return {
    width,
    height,
    delays: browserDelays(images.map(({ gce }) => 10 * (gce?.delay ?? 0))),
    frames: () => composite(gif, images, width, height),
  }
}
