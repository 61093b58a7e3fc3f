const CHATTER_MICROS = 700

/** A push button whose contacts chatter as they close and as they open. */
export class Button {
  private readonly presses: { from: number; to: number; bounce: number }[] = []

  /** All in microseconds, the first since power-on. */
  press(from: number, length: number, bounce = 0): void {
    this.presses.push({ from, to: from + length, bounce })
  }

  isDown(micros: number): boolean {
    return this.presses.some(({ from, to, bounce }) => {
      if (micros < from) return false
      const sinceEdge = micros - (micros < to ? from : to)
      const hasBounced = sinceEdge < bounce && Math.floor(sinceEdge / CHATTER_MICROS) % 2 === 1
      return micros < to !== hasBounced
    })
  }
}
