/** Three flashes are six changes, so a seventh within a second is over the limit. */
const KEPT_CHANGES = 7
/** Changes happen together if they are less than this apart, and less than a quarter of a cycle. */
const TOGETHER_SECONDS = 0.05

/** Follows one quantity in each of many lights, from peak to valley. All start dark. */
export class Swings {
  private readonly extremes: Float32Array
  private readonly extremeCounts: Uint8Array
  private readonly isRising: Uint8Array
  /** For each light, the frames of its last changes, newest first. */
  private readonly changes: Float64Array
  private readonly togetherFrames: number
  /** Changes among all the lights: in this frame, and in each of the last `togetherFrames`. */
  private turns = 0
  private readonly recentTurns: Int32Array
  /** Lights that have just ended a flash: by its direction, then by the frames since it began. */
  private readonly tally: Int32Array
  /** The last frames in which enough lights ended a pair of changes together, oldest first. */
  private readonly wideFlashes: number[] = Array(KEPT_CHANGES - 1).fill(-Infinity)

  constructor(
    private readonly count: number,
    private readonly leastChange: number,
    private readonly fps: number,
  ) {
    this.extremes = new Float32Array(count)
    this.extremeCounts = new Uint8Array(count).fill(1)
    this.isRising = new Uint8Array(count)
    this.changes = new Float64Array(count * KEPT_CHANGES).fill(-Infinity)
    this.togetherFrames = Math.ceil(TOGETHER_SECONDS * fps)
    this.recentTurns = new Int32Array(this.togetherFrames)
    this.tally = new Int32Array(2 * (Math.ceil(fps) + 2 * this.togetherFrames))
  }

  /**
   * Takes a light's value in the next frame. A change is counted only if `counts` is 1 at one of
   * its two ends.
   */
  follow(frame: number, light: number, value: number, counts: number): void {
    const onward = (value - this.extremes[light]) * (2 * this.isRising[light] - 1)
    if (onward < 0) {
      if (-onward < this.leastChange || (counts | this.extremeCounts[light]) === 0) return
      this.turn(frame, light)
    }
    this.extremes[light] = value
    this.extremeCounts[light] = counts
  }

  /**
   * Ends a frame. If more than `share` of the lights are over the limit, and have been flashing
   * together, gives the frame by which they had begun.
   */
  judge(frame: number, share: number): number | undefined {
    if (this.turnsTogether(frame) <= share * this.count) return undefined
    const { changes, tally, togetherFrames, fps, wideFlashes } = this
    let since = 0
    let overLimit = 0
    tally.fill(0)
    for (let light = 0; light < this.count; light++) {
      const newest = light * KEPT_CHANGES
      const length = changes[newest] - changes[newest + 1]
      const slack = Math.min(togetherFrames, length / 2)
      if (!(length < fps && frame - changes[newest] < slack)) continue
      const age = frame - changes[newest + 1]
      for (let near = age; near < age + slack; near++) tally[2 * near + this.isRising[light]]++

      const first = changes[newest + KEPT_CHANGES - 1]
      if (changes[newest] - first >= fps) continue
      overLimit++
      since = Math.max(since, first)
    }
    if (!tally.some((lights) => lights > share * this.count)) return undefined
    wideFlashes.shift()
    wideFlashes.push(frame)
    return overLimit > share * this.count && frame - wideFlashes[0] < fps ? since : undefined
  }

  private turn(frame: number, light: number): void {
    const { changes } = this
    const newest = light * KEPT_CHANGES
    for (let at = newest + KEPT_CHANGES - 1; at > newest; at--) changes[at] = changes[at - 1]
    changes[newest] = frame
    this.isRising[light] ^= 1
    this.turns++
  }

  /** Gives at least the number of lights that have just changed. */
  private turnsTogether(frame: number): number {
    const { recentTurns } = this
    recentTurns[frame % recentTurns.length] = this.turns
    this.turns = 0
    return recentTurns.reduce((sum, turns) => sum + turns)
  }
}
