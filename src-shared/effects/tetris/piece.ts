import type { i32 } from '../../kernel/int'
import type { Well } from './well'

export const SHAPE_COUNT = 7
/** A piece lies in a box of 4 by 4, which starts one column left of it and one row below. */
export const BOX = 4

/** Each shape in its four clockwise turns. A hex digit is a row of the box; its low bit is the left. */
// prettier-ignore
const SHAPES = Uint16Array.of(
  0x00f0, 0x2222, 0x00f0, 0x2222, // I
  0x0470, 0x0226, 0x0071, 0x0322, // L
  0x0170, 0x0622, 0x0074, 0x0223, // J
  0x0270, 0x0262, 0x0072, 0x0232, // T
  0x0660, 0x0660, 0x0660, 0x0660, // O
  0x0462, 0x0360, 0x0462, 0x0360, // S
  0x0264, 0x0630, 0x0264, 0x0630, // Z
)

/** The sideways nudges that a blocked turn tries, in order. */
const KICKS = Int8Array.of(0, 1, -1, 2, -2)

/** A falling piece. A move that is blocked changes nothing and returns false. */
export class Piece {
  private readonly well: Well
  shape: i32 = 0
  turn: i32 = 0
  column: i32 = 0
  row: i32 = 0

  constructor(well: Well) {
    this.well = well
  }

  spawn(shape: i32): boolean {
    this.shape = shape
    this.column = this.well.columns >> 1
    this.row = this.well.rows - 1
    return this.turnTo(0)
  }

  copy(other: Piece): void {
    this.shape = other.shape
    this.turn = other.turn
    this.column = other.column
    this.row = other.row
  }

  move(right: i32, up: i32): boolean {
    if (!this.fits(this.column + right, this.row + up, this.turn)) return false
    this.column += right
    this.row += up
    return true
  }

  /** 1 is clockwise and -1 anticlockwise. */
  rotate(direction: i32): boolean {
    return this.turnTo((this.turn + direction) & 3)
  }

  drop(): void {
    // Nothing can be in the way above the stack.
    this.row = Math.min(this.row, this.well.stackHeight() + 1)
    while (this.fits(this.column, this.row - 1, this.turn)) this.row--
  }

  /** The columns that the piece takes in one row of the well, as bits. */
  bitsIn(row: i32): i32 {
    const line = row - this.row + 1
    if (line < 0 || line >= BOX) return 0
    return (((SHAPES[this.shape * 4 + this.turn] >> (line * BOX)) & 15) << this.column) >> 1
  }

  land(): void {
    const blocks = SHAPES[this.shape * 4 + this.turn]
    for (let bit = 0; bit < BOX * BOX; bit++) {
      if ((blocks & (1 << bit)) === 0) continue
      this.well.put(this.column - 1 + (bit & 3), this.row - 1 + (bit >> 2), this.shape)
    }
  }

  private turnTo(turn: i32): boolean {
    for (let kick = 0; kick < KICKS.length; kick++) {
      if (!this.fits(this.column + KICKS[kick], this.row, turn)) continue
      this.column += KICKS[kick]
      this.turn = turn
      return true
    }
    return false
  }

  private fits(column: i32, row: i32, turn: i32): boolean {
    const blocks = SHAPES[this.shape * 4 + turn]
    for (let bit = 0; bit < BOX * BOX; bit++) {
      if ((blocks & (1 << bit)) === 0) continue
      if (!this.well.isFree(column - 1 + (bit & 3), row - 1 + (bit >> 2))) return false
    }
    return true
  }
}
