import { decode as decodeBmp } from 'bmp-ts'
import { PICTURE_LIMITS } from '@shared/assets/picture'
import { decodeApng, isAnimatedPng } from './apng'
import { browserDelays, STILL_MS, Unreadable, type Decoded } from './decoded'
import { decodeGif } from './gif'

/** Only these reach a decoder, whatever a file is called. */
const SIGNATURES = {
  GIF: /^GIF8[79]a/,
  PNG: /^\x89PNG\r\n/,
  JPEG: /^\xff\xd8\xff/,
  WebP: /^RIFF.{4}WEBP/s,
  BMP: /^BM/,
}
type Format = keyof typeof SIGNATURES

/** In all frames together. */
const MOST_PIXELS = 200e6
/** A GIF or a BMP is decoded at its full size. The others are shrunk to this as they are read. */
const MOST_HELD_PIXELS = 1 << 24
/** In all the frames of an animated PNG, which are held at once. */
const MOST_APNG_PIXELS = 1 << 26

function checkSize(
  width: number,
  height: number,
  frames: number,
  mostInFrame = MOST_HELD_PIXELS,
): void {
  if (frames > PICTURE_LIMITS.frames) {
    throw new Unreadable(`it has ${frames} frames, and the most is ${PICTURE_LIMITS.frames}`)
  }
  if (width * height > mostInFrame || width * height * frames > MOST_PIXELS) {
    const length = frames > 1 ? ` and ${frames} frames` : ''
    throw new Unreadable(`it is too large, at ${width}x${height} pixels${length}`)
  }
}

/** It is a large native library, so it is loaded only when there is a picture to read. */
async function loadSharp(): Promise<typeof import('sharp').default> {
  return (await import('sharp')).default
}

async function readGif(bytes: Uint8Array): Promise<Decoded> {
  const gif = decodeGif(bytes, checkSize)
  // That decoder gives each patch as a browser needs it, but passes over damage. This one does not.
  const sharp = await loadSharp()
  await sharp(bytes, { animated: true }).resize(1, 1).raw().toBuffer()
  return gif
}

function readBmp(bytes: Buffer): Decoded {
  checkSize(Math.abs(bytes.readInt32LE(18)), Math.abs(bytes.readInt32LE(22)), 1)
  const { width, height, data } = decodeBmp(bytes, { toRGBA: true })
  // Most BMPs have no alpha, and leave its byte at zero.
  if (data.every((value, at) => at % 4 !== 3 || value === 0)) {
    for (let at = 3; at < data.length; at += 4) data[at] = 255
  }
  return { width, height, delays: [STILL_MS], frames: () => [data] }
}

async function readApng(bytes: Buffer): Promise<Decoded> {
  const sharp = await loadSharp()
  return decodeApng(
    bytes,
    (width, height, frames) =>
      checkSize(width, height, frames, Math.min(MOST_HELD_PIXELS, MOST_APNG_PIXELS / frames)),
    (png) => sharp(png, { failOn: 'error' }).toColourspace('srgb').ensureAlpha().raw().toBuffer(),
  )
}

async function readWithSharp(bytes: Uint8Array): Promise<Decoded> {
  const sharp = await loadSharp()
  const options = { limitInputPixels: false, failOn: 'error' } as const
  const { autoOrient: size, pages = 1, delay = [] } = await sharp(bytes, options).metadata()
  checkSize(size.width, size.height, pages, MOST_PIXELS)

  let image = sharp(bytes, { ...options, animated: pages > 1, autoOrient: pages === 1 })
  const scale = Math.sqrt(MOST_HELD_PIXELS / (size.width * size.height * pages))
  if (scale < 1) image = image.resize({ width: Math.ceil(size.width * scale) })
  const raw = image.toColourspace('srgb').ensureAlpha().raw()
  const { data, info } = await raw.toBuffer({ resolveWithObject: true })
  const frameBytes = data.length / pages
  const delays = browserDelays(Array.from({ length: pages }, (_, page) => delay[page] ?? 0))
  return {
    width: info.width,
    height: info.height / pages,
    delays: delays.map((ms) => Math.min(ms, PICTURE_LIMITS.delayMs)),
    frames: () => delays.map((_, at) => data.subarray(at * frameBytes, (at + 1) * frameBytes)),
  }
}

export async function decodePicture(given: Uint8Array): Promise<Decoded> {
  if (given.length === 0) throw new Unreadable('it is empty')
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length)
  const start = bytes.toString('latin1', 0, 12)
  const format = (Object.keys(SIGNATURES) as Format[]).find((name) => SIGNATURES[name].test(start))
  if (!format) throw new Unreadable('it is not a GIF, PNG, JPEG, BMP or WebP picture')
  try {
    if (format === 'BMP') return readBmp(bytes)
    if (format === 'PNG' && isAnimatedPng(bytes)) return await readApng(bytes)
    return await (format === 'GIF' ? readGif(bytes) : readWithSharp(bytes))
  } catch (error) {
    if (error instanceof Unreadable || /Could not load/.test(String(error))) throw error
    throw new Unreadable(`the ${format} is damaged or cut short`)
  }
}
