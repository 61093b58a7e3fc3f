import { promisify } from 'node:util'
import { inflate, inflateSync, type ZlibOptions } from 'node:zlib'
import { packDots, type Font, type Glyph } from '@shared/text/font'

// Reads the dots back out of a WOFF whose outlines are squares on a grid. General font libraries
// take a second over Unifont's 57,000 glyphs, which the show's clock cannot spare.

type Point = readonly [x: number, y: number]

const REPEATS = 8
/** Flag bits for x, then for y: a one-byte step; and its sign, or without it no step at all. */
const AXES = [
  { short: 2, same: 16 },
  { short: 4, same: 32 },
]

const TABLES = ['head', 'hhea', 'hmtx', 'cmap', 'loca', 'glyf']

function table<Inflated>(
  woff: Buffer,
  tag: string,
  unzip: (bytes: Buffer, options: ZlibOptions) => Inflated,
): Buffer | Inflated {
  for (let entry = 44; entry < 44 + 20 * woff.readUInt16BE(12); entry += 20) {
    if (woff.toString('latin1', entry, entry + 4) !== tag) continue
    const [start, stored, length] = [4, 8, 12].map((field) => woff.readUInt32BE(entry + field))
    const bytes = woff.subarray(start, start + stored)
    return stored < length ? unzip(bytes, { chunkSize: Math.max(64, length + 1) }) : bytes
  }
  throw new Error(`The font has no ${tag} table`)
}

/** By the character map of format 12. */
function glyphIndex(cmap: Buffer, code: number): number | undefined {
  for (let record = 4; record < 4 + 8 * cmap.readUInt16BE(2); record += 8) {
    const map = cmap.readUInt32BE(record + 4)
    if (cmap.readUInt16BE(map) !== 12) continue
    for (let group = map + 16; group < map + 16 + 12 * cmap.readUInt32BE(map + 12); group += 12) {
      const [first, last, index] = [0, 4, 8].map((field) => cmap.readUInt32BE(group + field))
      if (code >= first && code <= last) return index + code - first
    }
  }
  return undefined
}

/** The upright edges of a simple TrueType glyph. */
function uprightsOf(data: Buffer): [Point, Point][] {
  const count = data.length === 0 ? 0 : data.readInt16BE(0)
  if (count <= 0) return []
  const ends = Array.from({ length: count }, (_, contour) => data.readUInt16BE(10 + 2 * contour))
  let at = 12 + 2 * count + data.readUInt16BE(10 + 2 * count)
  const flags: number[] = []
  while (flags.length <= ends[count - 1]) {
    const flag = data[at++]
    for (let times = flag & REPEATS ? data[at++] : 0; times >= 0; times--) flags.push(flag)
  }
  const [xs, ys] = AXES.map(({ short, same }) => {
    let value = 0
    return flags.map((flag) => {
      if (flag & short) value += flag & same ? data[at++] : -data[at++]
      else if (!(flag & same)) value += data.readInt16BE((at += 2) - 2)
      return value
    })
  })
  const edges: [Point, Point][] = []
  let first = 0
  for (const last of ends) {
    for (let from = first; from <= last; from++) {
      const to = from === last ? first : from + 1
      if (ys[from] !== ys[to])
        edges.push([
          [xs[from], ys[from]],
          [xs[to], ys[to]],
        ])
    }
    first = last + 1
  }
  return edges
}

function rasterise(data: Buffer, advance: number, unit: number): Glyph {
  const [left, bottom, right, top] = [2, 4, 6, 8].map((field) =>
    data.length === 0 ? 0 : Math.round(data.readInt16BE(field) / unit),
  )
  const [width, height] = [right - left, top - bottom]
  const windings = new Int8Array(width * height)
  for (const [[x, from], [, to]] of uprightsOf(data)) {
    const column = Math.round(x / unit) - left
    const lowest = top - Math.round(Math.min(from, to) / unit)
    for (let row = top - Math.round(Math.max(from, to) / unit); row < lowest; row++) {
      for (let at = column; at < width; at++) windings[row * width + at] += Math.sign(to - from)
    }
  }
  const bits = packDots(width, height, (x, row) => windings[row * width + x] !== 0)
  return { advance: Math.round(advance / unit), left, bottom, width, height, bits }
}

/** The tables that `readPixelWoff` takes, inflated off this thread. */
export function inflateWoff(woff: Buffer): Promise<Buffer[]> {
  return Promise.all(TABLES.map((tag) => table<Promise<Buffer>>(woff, tag, promisify(inflate))))
}

export function readPixelWoff(
  woff: Buffer,
  dotsPerEm: number,
  tables: Buffer[] = TABLES.map((tag) => table(woff, tag, inflateSync)),
): Font {
  const [head, hhea, hmtx, cmap, loca, glyf] = tables
  const unit = head.readUInt16BE(18) / dotsPerEm
  const startOf = (index: number): number =>
    head.readInt16BE(50) === 1 ? loca.readUInt32BE(4 * index) : 2 * loca.readUInt16BE(2 * index)
  return (character) => {
    const index = glyphIndex(cmap, character.codePointAt(0) ?? 0)
    if (!index) return undefined
    const advance = hmtx.readUInt16BE(4 * Math.min(index, hhea.readUInt16BE(34) - 1))
    return rasterise(glyf.subarray(startOf(index), startOf(index + 1)), advance, unit)
  }
}
