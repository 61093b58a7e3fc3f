import type { i32 } from './int'

/** Tilt counts this much to 1 g. */
export const GRAVITY = 1024
/** A touch counts this much to the grid's full width or height. */
export const TOUCH_SPAN = 4096

const ACTION_CAPACITY = 16

/** Something a person does once. */
export enum Action {
  Left,
  Right,
  Down,
  Drop,
  TurnClockwise,
  TurnAnticlockwise,
  /** A click or a touch, at a place. */
  Touch,
  /** A knock that has no place. */
  Tap,
}

/** The outside world as one layer sees it. Effects read named inputs and never a device. */
export class Inputs {
  /** False while nobody is tilting; the three values below then mean nothing. */
  hasTilt: boolean = false
  /** Where things fall: toward the picture's right, toward its bottom, and into it. */
  tiltX: i32 = 0
  tiltY: i32 = 0
  tiltZ: i32 = 0

  /** Actions since this layer's last tick, oldest first. */
  actionCount: i32 = 0
  readonly actions: Int32Array = new Int32Array(ACTION_CAPACITY)
  /** Where each `Action.Touch` landed, 0..TOUCH_SPAN-1 from the top left. */
  readonly touchX: Int32Array = new Int32Array(ACTION_CAPACITY)
  readonly touchY: Int32Array = new Int32Array(ACTION_CAPACITY)

  setTilt(x: i32, y: i32, z: i32): void {
    this.hasTilt = true
    this.tiltX = x
    this.tiltY = y
    this.tiltZ = z
  }

  addAction(action: Action, x: i32, y: i32): void {
    if (this.actionCount === ACTION_CAPACITY) return
    this.actions[this.actionCount] = action
    this.touchX[this.actionCount] = x
    this.touchY[this.actionCount] = y
    this.actionCount++
  }
}
