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
    this.tally = new Int32Array(2 * (Math.ceil(fps) + 2 * this.togetherFrames))
  }

  /**
   * Takes the next frame. A change is counted only if `counts` is set at one of its two ends. If
   * more than `share` of the lights are over the limit, and have been flashing together, gives the
   * frame by which they had begun.
   */
  add(frame: number, values: Float32Array, counts: Uint8Array, share: number): number | undefined {
    if (this.follow(frame, values, counts) <= share * this.count) return undefined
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

  /** Gives how many lights have just changed. */
  private follow(frame: number, values: Float32Array, counts: Uint8Array): number {
    const { extremes, extremeCounts, isRising, changes, leastChange, togetherFrames } = this
    let changed = 0
    for (let light = 0; light < this.count; light++) {
      const newest = light * KEPT_CHANGES
      const onward = (values[light] - extremes[light]) * (2 * isRising[light] - 1)
      const turns = -onward >= leastChange && (counts[light] | extremeCounts[light]) === 1
      if (turns) {
        for (let at = newest + KEPT_CHANGES - 1; at > newest; at--) changes[at] = changes[at - 1]
        changes[newest] = frame
        isRising[light] ^= 1
      }
      if (turns || onward >= 0) {
        extremes[light] = values[light]
        extremeCounts[light] = counts[light]
      }
      if (frame - changes[newest] < togetherFrames) changed++
    }
    return changed
  }
}
