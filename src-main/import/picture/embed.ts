import { packPicture, PICTURE_LIMITS } from '@shared/assets/picture'
import type { PictureAsset } from '@shared/assets/picture-schema'
import { evenSpans, hasAtMostColors, resample } from '@shared/assets/resample'
import { LIMITS } from '@shared/show/limits'
import { UserError } from '@shared/user-error'
import { decodePicture } from './decode'
import { Unreadable, type Decoded } from './decoded'

interface Size {
  readonly width: number
  readonly height: number
}

interface EmbedRequest {
  readonly name: string
  readonly bytes: Uint8Array
  /** The copy is large enough to fill this. */
  readonly grid: Size
}

/** Pixels kept beyond the layout's need, for zooming and for other layouts. */
const SPARE_PIXELS = { photograph: 1 << 17, allFrames: 1 << 20 }
/** A picture no longer than this keeps its pixels, even if they come in blocks. */
const SMALL_SIDE = 64

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b)
}

/** The side of the squares that enlarged pixel art is made of; 1 for any other picture. */
function blockSide({ width, height, frames }: Decoded): number {
  if (Math.max(width, height) <= SMALL_SIDE) return 1
  let side = commonFactor(width, height)
  for (const frame of frames()) {
    const pixels = new Int32Array(new Uint8Array(frame).buffer)
    for (let at = 0; at < pixels.length && side > 1; at++) {
      const [x, y] = [at % width, Math.floor(at / width)]
      if (x > 0 && pixels[at] !== pixels[at - 1]) side = commonFactor(side, x)
      if (y > 0 && pixels[at] !== pixels[at - width]) side = commonFactor(side, y)
    }
    if (side === 1) break
  }
  return side
}

function keptSize(picture: Decoded, grid: Size): Size {
  const block = blockSide(picture)
  const [width, height] = [picture.width / block, picture.height / block]
  const frameCount = picture.delays.length
  const [first] = picture.frames()
  const spare = Math.min(
    SPARE_PIXELS.allFrames / frameCount,
    hasAtMostColors(first, 256) ? Infinity : SPARE_PIXELS.photograph,
  )
  const scaleFor = (pixels: number): number => Math.sqrt(pixels / (width * height))
  const scale = Math.min(
    1,
    Math.max(scaleFor(spare), grid.width / width, grid.height / height),
    scaleFor(PICTURE_LIMITS.pixels / frameCount),
    PICTURE_LIMITS.side / Math.max(width, height),
  )
  const scaled = (side: number): number => Math.max(1, Math.floor(side * scale + 1e-6))
  return { width: scaled(width), height: scaled(height) }
}

/** Decodes a picture's file into the copy that a show keeps. */
export async function embedPicture({ name, bytes, grid }: EmbedRequest): Promise<PictureAsset> {
  const picture = await decodePicture(bytes).catch((error: unknown) => {
    throw error instanceof Unreadable
      ? new UserError(`Cannot open ${name}: ${error.message}`)
      : error
  })
  const size = keptSize(picture, grid)
  const columns = evenSpans(picture.width, size.width)
  const rows = evenSpans(picture.height, size.height)
  const frames = Array.from(picture.frames(), (rgba) =>
    resample(rgba, picture.width, columns, rows),
  )
  const rgba = Buffer.concat(frames)
  return packPicture(name.slice(0, LIMITS.nameLength), { ...size, delays: picture.delays, rgba })
}
