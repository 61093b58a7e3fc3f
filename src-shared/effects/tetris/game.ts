import { Action } from '../../kernel/inputs'
import type { i32 } from '../../kernel/int'
import { Random } from '../../kernel/random'
import { Piece, SHAPE_COUNT } from './piece'
import { Well } from './well'

// Times are in ticks of 10 ms.
export const TICKS_PER_SECOND = 100
const FALL_TICKS = 25
/** Counted from the piece's last fall, so it can still be slid into a gap. */
const LOCK_TICKS = 80
export const FLASH_TICKS = 60
export const CURTAIN_TICKS = 300

export enum Phase {
  Falling,
  /** The pause after a hard drop. */
  Dropped,
  Flashing,
  GameOver,
}

/** The rules and their timing. */
export class Game {
  readonly well: Well
  readonly piece: Piece
  phase: Phase = Phase.Falling
  /** Ticks since the phase began or the piece last fell. */
  elapsed: i32 = 0
  private readonly random: Random

  constructor(columns: i32, rows: i32, seed: i32) {
    this.well = new Well(columns, rows)
    this.piece = new Piece(this.well)
    this.random = new Random(seed)
    this.nextPiece()
  }

  /** For a falling piece. Returns false if the move was blocked. */
  act(action: Action): boolean {
    switch (action) {
      case Action.Left:
        return this.piece.move(-1, 0)
      case Action.Right:
        return this.piece.move(1, 0)
      case Action.TurnClockwise:
        return this.piece.rotate(1)
      case Action.TurnAnticlockwise:
        return this.piece.rotate(-1)
      case Action.Down:
        return this.fall()
      case Action.Drop:
        this.piece.drop()
        this.piece.land()
        this.enter(Phase.Dropped)
        return true
      default:
        return false
    }
  }

  tick(): void {
    this.elapsed++
    if (this.phase === Phase.Falling) {
      if (this.elapsed < FALL_TICKS || this.fall() || this.elapsed < LOCK_TICKS) return
      this.piece.land()
      this.checkLines()
    } else if (this.phase === Phase.GameOver) {
      if (this.elapsed < CURTAIN_TICKS) return
      this.well.taken.fill(0)
      this.nextPiece()
    } else if (this.elapsed >= FLASH_TICKS) {
      if (this.phase === Phase.Flashing) this.well.removeFullRows()
      this.checkLines()
    }
  }

  private fall(): boolean {
    if (!this.piece.move(0, -1)) return false
    this.elapsed = 0
    return true
  }

  private checkLines(): void {
    if (this.well.hasFullRow()) this.enter(Phase.Flashing)
    else this.nextPiece()
  }

  private nextPiece(): void {
    const shape = this.random.below(SHAPE_COUNT)
    this.enter(this.piece.spawn(shape) ? Phase.Falling : Phase.GameOver)
  }

  private enter(phase: Phase): void {
    this.phase = phase
    this.elapsed = 0
  }
}
