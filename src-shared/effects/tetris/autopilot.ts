import { Action } from '../../kernel/inputs'
import type { i32 } from '../../kernel/int'
import type { Game } from './game'
import { costOfLanding } from './judge'
import { Piece } from './piece'

/** Slow enough to watch. */
const TICKS_PER_MOVE = 6
/** A piece that is over its place is hurried down from higher than this many rows. */
const UNHURRIED_ROWS = 3
const NO_PLAN = 0x7fffffff

/** Plays with the moves a person has. It weighs one column a tick, then steers to the best. */
export class Autopilot {
  private readonly game: Game
  private readonly trial: Piece
  private nextColumn: i32 = 0
  private bestCost: i32 = NO_PLAN
  private bestColumn: i32 = 0
  private bestTurn: i32 = 0
  private wait: i32 = 0

  constructor(game: Game) {
    this.game = game
    this.trial = new Piece(game.well)
  }

  forget(): void {
    this.nextColumn = 0
    this.bestCost = NO_PLAN
    this.wait = 0
  }

  /** For a falling piece. */
  tick(): void {
    if (this.nextColumn < this.game.well.columns) {
      for (let turn = 0; turn < 4; turn++) this.weigh(this.nextColumn, turn)
      this.nextColumn++
    } else if (this.wait > 0) {
      this.wait--
    } else {
      this.steer()
    }
  }

  private weigh(column: i32, turn: i32): void {
    const trial = this.trial
    trial.copy(this.game.piece)
    while (trial.turn !== turn) if (!trial.rotate(turnToward(trial.turn, turn))) return
    while (trial.column !== column) if (!trial.move(column < trial.column ? -1 : 1, 0)) return
    trial.drop()
    const cost = costOfLanding(this.game.well, trial)
    if (cost >= this.bestCost) return
    this.bestCost = cost
    this.bestColumn = column
    this.bestTurn = turn
  }

  private steer(): void {
    const game = this.game
    const piece = game.piece
    const headroom = piece.row - game.well.stackHeight()
    // Close to the stack there is no time for show.
    this.wait = headroom > 4 ? TICKS_PER_MOVE - 1 : 1
    if (this.bestCost === NO_PLAN) {
      this.forget()
    } else if (piece.turn !== this.bestTurn) {
      const clockwise = turnToward(piece.turn, this.bestTurn) > 0
      if (!game.act(clockwise ? Action.TurnClockwise : Action.TurnAnticlockwise)) this.forget()
    } else if (piece.column !== this.bestColumn) {
      if (!game.act(this.bestColumn < piece.column ? Action.Left : Action.Right)) this.forget()
    } else {
      this.descend()
    }
  }

  private descend(): void {
    this.trial.copy(this.game.piece)
    this.trial.drop()
    const rowsToGo = this.game.piece.row - this.trial.row
    this.wait = rowsToGo > 4 * UNHURRIED_ROWS ? TICKS_PER_MOVE >> 1 : TICKS_PER_MOVE
    if (rowsToGo <= UNHURRIED_ROWS) this.wait = 2 * TICKS_PER_MOVE
    this.game.act(rowsToGo === 0 ? Action.Drop : Action.Down)
  }
}

/** The shorter way round: 1 is clockwise. */
function turnToward(from: i32, to: i32): i32 {
  return ((to - from) & 3) === 3 ? -1 : 1
}
