import { z } from 'zod'
import { oneOf, wholeNumberIn } from '../show/fields'

export const WIRINGS = ['rows', 'snake-rows', 'columns', 'snake-columns'] as const
export const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const
export const MILLIAMPS = { min: 1, max: 1_000_000 }
const LONGEST_SIDE = 4096

export function numbersOf(text: string): number[] {
  return text.split(/[,-]/).map(Number)
}

/** A whole number as a target's option gives it. */
export function typedNumber(range: { min: number; max: number }): z.ZodType<number> {
  const read = (typed: unknown): unknown => (/^\d+$/.test(String(typed)) ? Number(typed) : typed)
  return z.preprocess(read, wholeNumberIn(range))
}

function isArea(text: string): boolean {
  const sides = numbersOf(text).slice(2)
  return /^\d+(,\d+){3}$/.test(text) && sides.every((side) => side >= 1 && side <= LONGEST_SIDE)
}

function isRange(text: string): boolean {
  const [first, last] = numbersOf(text)
  return /^\d{1,7}-\d{1,7}$/.test(text) && first >= 1 && last >= first
}

/** What one device shows, as options of its target. With none it is the whole show. */
export const PART_OPTIONS = {
  area: z.string().refine(isArea, 'must be X,Y,WIDTH,HEIGHT, such as 16,0,16,16').optional(),
  wiring: oneOf(WIRINGS).optional(),
  start: oneOf(CORNERS).optional(),
  leds: z.string().refine(isRange, 'must be FIRST-LAST from 1, such as 61-120').optional(),
  milliamps: typedNumber(MILLIAMPS).optional(),
}

export const partSchema = z.object(PART_OPTIONS)
export type Part = z.output<typeof partSchema>
