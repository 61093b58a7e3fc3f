import type { i32 } from './int'

/** A rise of this much from the last low is a jump. */
const JUMP = 32
/** At 60 steps a second, jumps closer than this come too near to three a second. */
const CALM_STEPS = 23
const HOLD_STEPS = 30

/**
 * Levels, 0..255, that follow sound without flashing. Each rises at once, but after a jump that
 * came too soon it stays up for half a second, so a fast beat is shown at half time.
 */
export class Needles {
  private readonly levels: Uint8Array
  private readonly lows: Uint8Array
  private readonly holds: Uint8Array
  /** Steps to go until another jump would not be too soon. */
  private readonly rests: Uint8Array
  private readonly fall: i32

  /** `fall` is the most that a level sinks in a step. */
  constructor(count: i32, fall: i32) {
    this.levels = new Uint8Array(count)
    this.lows = new Uint8Array(count)
    this.holds = new Uint8Array(count)
    this.rests = new Uint8Array(count)
    this.fall = fall
  }

  /** Moves one needle on by a step, and gives its level. */
  follow(needle: i32, heard: i32): i32 {
    const before = this.levels[needle]
    const isHeld = this.holds[needle] > 0
    const level = Math.max(heard, isHeld ? before : before - this.fall)
    if (isHeld) this.holds[needle] = this.holds[needle] - 1
    else this.rests[needle] = Math.max(0, this.rests[needle] - 1)

    if (level - this.lows[needle] >= JUMP) {
      if (this.rests[needle] > 0) this.holds[needle] = HOLD_STEPS
      this.rests[needle] = CALM_STEPS
      // The rest of this rise is the same jump.
      this.lows[needle] = 255
    }
    if (level < before) this.lows[needle] = Math.min(this.lows[needle], level)
    this.levels[needle] = level
    return level
  }
}
