import type { Face } from './faces'
import { hasInk, placeholderGlyph, type Font, type Glyph } from './font'

/** Text set in one font. `left`, `width`, `top` and `height` are the box around its ink. */
export interface Line {
  readonly glyphs: readonly { readonly glyph: Glyph; readonly pen: number }[]
  readonly left: number
  readonly width: number
  /** Dots above the baseline. */
  readonly top: number
  readonly height: number
  /** Each character that the font lacks, once. */
  readonly missing: readonly string[]
}

const PLAINER: readonly (readonly [RegExp, string])[] = [
  [/[‘’‚′ʼ´]/u, "'"],
  [/[“”„″]/u, '"'],
  [/\p{Dash}/u, '-'],
]

/** One line, with accents joined to their letters and invisible characters left out. */
export function charactersOf(text: string): string[] {
  const spaced = text.replace(/\r\n|[\t-\r\u0085\u2028\u2029]/gu, ' ')
  return [...spaced.replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu, '').normalize('NFC')]
}

/** The character's own glyph, or those of a plainer way to write it, such as ... for an ellipsis. */
function glyphsFor(character: string, font: Font): Glyph[] | undefined {
  const own = font(character)
  if (own) return [own]
  const plain = PLAINER.reduce((text, [from, to]) => text.replace(from, to), character)
  const glyphs = [...plain.normalize('NFKC').replace('⁄', '/')].map(font)
  return glyphs.every((glyph) => glyph !== undefined) ? glyphs : undefined
}

type Box = readonly [left: number, right: number, bottom: number, top: number]
const NO_INK: Box = [Infinity, -Infinity, Infinity, -Infinity]

function joined(box: Box, other: Box, shift = 0): Box {
  return [
    Math.min(box[0], other[0] + shift),
    Math.max(box[1], other[1] + shift),
    Math.min(box[2], other[2]),
    Math.max(box[3], other[3]),
  ]
}

/** Visits each dot of ink, by its lower left corner from the pen. */
export function eachDot(glyph: Glyph, visit: (x: number, y: number) => void): void {
  const { left, bottom, width, height } = glyph
  for (let row = 0; row < height; row++) {
    for (let x = 0; x < width; x++) {
      if (hasInk(glyph, x, row)) visit(left + x, bottom + height - 1 - row)
    }
  }
}

const inkBoxes = new WeakMap<Glyph, Box>()

function inkBox(glyph: Glyph): Box {
  let box = inkBoxes.get(glyph)
  if (!box) {
    let found = NO_INK
    eachDot(glyph, (x, y) => (found = joined(found, [x, x + 1, y, y + 1])))
    inkBoxes.set(glyph, (box = found))
  }
  return box
}

export function typeset(characters: readonly string[], { font, capitals }: Face): Line {
  const placeholder = placeholderGlyph(capitals)
  const space = { ...placeholder, advance: Math.ceil(capitals / 2), width: 0, height: 0 }
  const missing = new Set<string>()
  const glyphs: { glyph: Glyph; pen: number }[] = []
  let box = NO_INK
  let pen = 0
  for (const character of characters) {
    const found = glyphsFor(character, font) ?? (/\s/u.test(character) ? [space] : undefined)
    if (!found) missing.add(character)
    // A box for an accent would read as another letter.
    for (const glyph of found ?? (/\p{M}/u.test(character) ? [] : [placeholder])) {
      glyphs.push({ glyph, pen })
      box = joined(box, inkBox(glyph), pen)
      pen += glyph.advance
    }
  }
  const [left, right, bottom, top] = box[0] === Infinity ? [0, 0, 0, 0] : box
  return { glyphs, left, width: right - left, top, height: top - bottom, missing: [...missing] }
}
