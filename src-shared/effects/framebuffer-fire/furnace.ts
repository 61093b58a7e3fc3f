import { div, type i32 } from '../../kernel/int'

/** The bottom rows, where the seeds rise unsmoothed, one row a step. */
export const SEED_ROWS = 4
/** The height at which each step cools by exactly 1. */
export const TUNED_ROWS = 240

const HOT = 192
const WARM = 128
const COOL = 32
/** The average is rounded down, which itself cools by 3/8 a step. In 1/256. */
const ROUNDING_LOSS = 96

/** What each step must take away, in 1/256, for flames of `height` percent in so many rows. */
export function coolingFor(rows: i32, height: i32): i32 {
  return Math.max(0, div((256 + ROUNDING_LOSS) * TUNED_ROWS * 100, rows * height) - ROUNDING_LOSS)
}

function smoothed(left: i32, right: i32, below: i32, loss: i32): i32 {
  const cooled = (((left + right + (below << 1)) >> 2) - loss) | 0
  return cooled & ~(cooled >> 31)
}

/** A field of heat that is seeded along the bottom, smoothed, and carried upward as it cools. */
export class Furnace {
  readonly columns: i32
  readonly rows: i32
  /** Row by row from the top. Above the bottom row, the outermost columns stay cold. */
  readonly heat: Uint8Array
  /** Which columns the next step sows a hot seed in. The outermost two are not read. */
  readonly seeds: Uint8Array
  /** What each step takes away, in 1/256. */
  cooling: i32

  /** At least 3 columns and SEED_ROWS rows. `cooling` is in 1/256. */
  constructor(columns: i32, rows: i32, cooling: i32) {
    this.columns = columns
    this.rows = rows
    this.heat = new Uint8Array(columns * rows)
    this.seeds = new Uint8Array(columns)
    this.cooling = cooling
  }

  advance(): void {
    this.sow()
    for (let row = 0; row < this.rows - 1; row++) {
      // A fraction of cooling is spread over the rows.
      const loss = (((row + 1) * this.cooling) >> 8) - ((row * this.cooling) >> 8)
      if (row < this.rows - SEED_ROWS) this.smoothAndLift(row, loss)
      else this.lift(row, loss)
    }
  }

  /** The bottom corners warm up with the first seed beside them, and never cool. */
  warmCorners(): void {
    this.heat[this.heat.length - this.columns] = WARM
    this.heat[this.heat.length - 1] = WARM
  }

  private sow(): void {
    const heat = this.heat
    const bottom = heat.length - this.columns
    for (let column = 1; column < this.columns - 1; column++) {
      if (this.seeds[column] === 0) {
        heat[bottom + column] = COOL
      } else {
        heat[bottom + column - 1] = WARM
        heat[bottom + column] = HOT
        heat[bottom + column + 1] = WARM
      }
    }
  }

  /** Smoothing and convection in one pass: each of the two lifts the heat by a row. */
  private smoothAndLift(row: i32, loss: i32): void {
    const heat = this.heat
    const columns = this.columns
    const start = row * columns + 1
    const end = start + columns - 2
    const toRight = columns * 2 + 1
    const toBelow = columns * 3
    let left = 0
    let middle = heat[start + columns * 2]
    let cell = start
    // Four cells a turn, and `| 0` on each sum, spare the studio most of its checks.
    for (; cell < ((end - 3) | 0); cell = (cell + 4) | 0) {
      const right = (cell + toRight) | 0
      const below = (cell + toBelow) | 0
      const first = heat[right]
      const second = heat[(right + 1) | 0]
      const third = heat[(right + 2) | 0]
      const fourth = heat[(right + 3) | 0]
      heat[cell] = smoothed(left, first, heat[below], loss)
      heat[(cell + 1) | 0] = smoothed(middle, second, heat[(below + 1) | 0], loss)
      heat[(cell + 2) | 0] = smoothed(first, third, heat[(below + 2) | 0], loss)
      heat[(cell + 3) | 0] = smoothed(second, fourth, heat[(below + 3) | 0], loss)
      left = third
      middle = fourth
    }
    for (; cell < end; cell++) {
      const right = heat[cell + toRight]
      heat[cell] = smoothed(left, right, heat[cell + toBelow], loss)
      left = middle
      middle = right
    }
  }

  private lift(row: i32, loss: i32): void {
    const heat = this.heat
    const end = (row + 1) * this.columns - 1
    for (let cell = row * this.columns + 1; cell < end; cell++) {
      heat[cell] = Math.max(0, heat[cell + this.columns] - loss)
    }
  }
}
