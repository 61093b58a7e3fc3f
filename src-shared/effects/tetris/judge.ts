import type { i32 } from '../../kernel/int'
import { BOX, type Piece } from './piece'
import type { Well } from './well'

// What each feature of a position costs. The features are Pierre Dellacherie's.
const LANDING_ROW = 45
const LINE = -34
const EDGE_ALONG_ROW = 32
const EDGE_UP_COLUMN = 93
const HOLE = 79
const SHAFT = 34
const BLOCK_OVER_TOP = 2000

export function countBits(bits: i32): i32 {
  let count = 0
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++
  return count
}

/** How bad the well would be with `piece` landed where it is and full rows removed. */
export function costOfLanding(well: Well, piece: Piece): i32 {
  const full = well.fullRow
  const walls = 1 | (2 << well.columns)
  const emptyRow = 2 * EDGE_ALONG_ROW
  let cost = 0
  let lowest = 0
  let highest = 0
  let above = 0
  let covered = 0
  // The columns that are one-wide shafts in the row above, and in both of the two rows above.
  let shaft = 0
  let deepShaft = 0
  for (let row = Math.max(well.stackHeight(), piece.row + BOX - 2); row >= 0; row--) {
    const own = piece.bitsIn(row)
    if (own !== 0) {
      highest = Math.max(highest, row)
      lowest = row
    }
    if (row >= well.rows) cost += countBits(own) * BLOCK_OVER_TOP
    const bits = row < well.rows ? well.taken[row] | own : own
    if (bits === full) {
      cost += LINE
      continue
    }
    const walled = (bits << 1) | walls
    const open = ~bits & full
    const narrow = open & walled & (walled >> 2)
    cost += countBits((walled ^ (walled >> 1)) & (full * 2 + 1)) * EDGE_ALONG_ROW - emptyRow
    cost += countBits(bits ^ above) * EDGE_UP_COLUMN + countBits(open & covered) * HOLE
    cost +=
      (countBits(narrow) + countBits(narrow & shaft) + 2 * countBits(narrow & deepShaft)) * SHAFT
    deepShaft = narrow & shaft
    shaft = narrow
    covered |= bits
    above = bits
  }
  return (
    cost + countBits(~above & full) * EDGE_UP_COLUMN + (((lowest + highest) * LANDING_ROW) >> 1)
  )
}
