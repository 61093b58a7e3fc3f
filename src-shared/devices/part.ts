import type { Corner } from '../layout/panel-spec'
import type { ColorOrder } from '../show/show'

export const WIRINGS = ['rows', 'snake-rows', 'columns', 'snake-columns'] as const
export const MILLIAMPS = { min: 1, max: 1_000_000 }

export function numbersOf(text: string): number[] {
  return text.split(/[,-]/).map(Number)
}

/** What one device shows. With nothing set it is the whole show. */
export interface Part {
  /** `LEFT,TOP,WIDTH,HEIGHT` in cells, from 0. */
  readonly area?: string
  readonly wiring?: (typeof WIRINGS)[number]
  readonly start?: Corner
  /** `FIRST-LAST` in wire order, from 0. */
  readonly leds?: string
  readonly milliamps?: number
  /** In place of the show's colour order. */
  readonly order?: ColorOrder
}
