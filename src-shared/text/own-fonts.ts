import {
  CONDENSED,
  GLYPHS,
  LOOKALIKES,
  MARKS_ABOVE,
  MARKS_BELOW,
  SHORT_LETTERS,
} from './five-row-art'
import { drawnGlyph, remembering, type Font } from './font'

const DRAWN_AS = new Map(
  LOOKALIKES.flatMap(([from, to]) => [...from].map((letter, at) => [letter, to[at]] as const)),
)
const GREEK_TONOS = /(?<=\p{Script=Greek}\p{M}*)\u0301/u

const drawnAs = (letter: string): string => DRAWN_AS.get(letter) ?? letter
const rowsOf = (letter: string): string[] | undefined => GLYPHS[drawnAs(letter)]?.split(' ')

function markRow(mark: string, width: number): string {
  return mark[0] + mark[1].repeat(width - 2) + mark[2]
}

/** There is room for one accent. Greek capitals go without their stress mark, as in print. */
function parts(letter: string): [base: string, mark: string] {
  const [base, mark = ''] = letter.normalize('NFD').replace(GREEK_TONOS, '')
  return [base, mark]
}

function accented(letter: string): string[] | undefined {
  const [base, mark] = parts(letter)
  const full = rowsOf(base)
  const short = SHORT_LETTERS[drawnAs(base)]?.split(' ')
  if (!full || !short) return full
  const width = short[0].length
  if (mark in MARKS_BELOW) {
    const body = short.length === 4 ? short : full.toSpliced(3, 1)
    return [...body, markRow(MARKS_BELOW[mark], width)]
  }
  if (!(mark in MARKS_ABOVE)) return full
  const gap = short.length === 3 ? ['.'.repeat(width)] : []
  return [markRow(MARKS_ABOVE[mark], width), ...gap, ...short]
}

function fiveRows(character: string): string[] | undefined {
  const own = rowsOf(character)
  if (own || !/\p{L}/u.test(character)) return own
  const capital = character.toUpperCase()
  // A ligature's capital is two letters, which are set one by one.
  if (capital.normalize('NFD').replace(/\p{M}/gu, '').length > 1) return undefined
  return rowsOf(capital) ?? accented(capital)
}

/** The same capitals with two rows doubled, or as they are with an accent clear above them. */
function sevenRows(character: string): string[] | undefined {
  const rows = fiveRows(character)
  if (!rows) return undefined
  const [base, mark] = parts(character.toUpperCase())
  const full = rowsOf(base)
  if (!full || !(mark in MARKS_ABOVE)) return [0, 1, 1, 2, 3, 3, 4].map((row) => rows[row])
  return [markRow(MARKS_ABOVE[mark], full[0].length), '.'.repeat(full[0].length), ...full]
}

function drawn(rowsFor: (character: string) => string[] | undefined): Font {
  return remembering((character) => {
    const rows = rowsFor(character)
    return rows && drawnGlyph(rows)
  })
}

export const FIVE_ROWS = drawn(fiveRows)
export const CONDENSED_FIVE_ROWS = CONDENSED.map((slim) =>
  drawn((character) => slim[drawnAs(character.toUpperCase())]?.split(' ') ?? fiveRows(character)),
)
export const SEVEN_ROWS = drawn(sevenRows)
