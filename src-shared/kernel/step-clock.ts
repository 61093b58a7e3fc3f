import { div, type i32 } from './int'

/** Counts a layer's steps frame by frame, so that its rate may change without a jump. */
export class StepClock {
  /** Those due by the latest frame. Step 0 comes before frame 0. */
  steps: i32 = 0
  /** What `steps` leaves out, in 1/fps of a step. */
  private owed: i32 = 0

  nextFrame(stepsPerSecond: i32, fps: i32): void {
    if (this.steps === 0) {
      this.steps = 1
      return
    }
    const owed = this.owed + stepsPerSecond
    const due = div(owed, fps)
    this.steps += due
    this.owed = owed - due * fps
  }
}
