import { div, type i32 } from '../../kernel/int'

/** Noise runs from 0 to one less than this. */
export const NOISE_RANGE = 1000
/**
 * The fuel row keeps a third of its last value. That share is summed over this many steps and no
 * more, so the fire forgets completely; what is left out is under a tenth of a palette entry.
 */
export const FUEL_MEMORY = 6

/** The rows that the weights below are tuned to. */
const TUNED_ROWS = 5
// Weights, in 1/4096.
const ONE = 4096
const CARRIED = 1352
const SIDE = 1352
/** Each row is 1 + LOSS times cooler than the one below. */
const LOSS = 2954
/** Two thirds of 85 palette entries at full noise, in 1/256 entry for each 1024 of noise. */
const FRESH = 14929

/** Heat that rises from a row of noise, each cell a weighted sum of the three beneath it. */
export class Flames {
  readonly columns: i32
  readonly rows: i32
  /** The next step's noise, one value a column. */
  readonly noise: Int16Array
  /** Earlier noise, FUEL_MEMORY values a column, oldest first. */
  private readonly history: Int16Array
  /** With a cold column at each side and the fuel row at the bottom. */
  private readonly levels: Int16Array
  private readonly side: i32
  private gain: i32 = 0

  /** `height` is in percent. More rows cool and spread less each, which keeps the flames' shape. */
  constructor(columns: i32, rows: i32, height: i32) {
    this.columns = columns
    this.rows = rows
    this.noise = new Int16Array(columns)
    this.history = new Int16Array(columns * FUEL_MEMORY)
    this.levels = new Int16Array((columns + 2) * (rows + 1))
    const tall = Math.max(rows, TUNED_ROWS)
    this.side = div(SIDE * TUNED_ROWS * TUNED_ROWS, tall * tall)
    this.setHeight(height)
  }

  setHeight(height: i32): void {
    const loss = div(LOSS * TUNED_ROWS * 100, Math.max(this.rows, 2) * height)
    this.gain = div(div(ONE * ONE, ONE + loss) * ONE + ONE, ONE + 2 * this.side)
  }

  /** In 1/256 of an entry in a palette of 32, and up to 85 entries. */
  level(column: i32, row: i32): i32 {
    return this.levels[row * (this.columns + 2) + column + 1]
  }

  advance(): void {
    const levels = this.levels
    const stride = this.columns + 2
    for (let column = 0; column < this.columns; column++) {
      levels[this.rows * stride + column + 1] = this.refuel(column)
    }
    for (let row = 0; row < this.rows; row++) {
      for (let column = 1; column <= this.columns; column++) {
        const below = (row + 1) * stride + column
        const sides = ((levels[below - 1] + levels[below + 1]) * this.side) >> 12
        levels[below - stride] = ((levels[below] + sides) * this.gain) >> 12
      }
    }
  }

  private refuel(column: i32): i32 {
    const history = this.history
    const newest = (column + 1) * FUEL_MEMORY - 1
    let fuel = 0
    for (let slot = column * FUEL_MEMORY; slot <= newest; slot++) {
      history[slot] = slot === newest ? this.noise[column] : history[slot + 1]
      fuel = ((fuel * CARRIED) >> 12) + ((history[slot] * FRESH) >> 10)
    }
    return fuel
  }
}
