import type { Span } from '../show/timeline'

/** A stretch of the show that flashes too often. One that runs on well past the loop's seam makes two. */
export interface Passage {
  readonly firstFrame: number
  /** The first frame after it. */
  readonly endFrame: number
  /** Some of it is flashing in saturated red. */
  readonly red: boolean
}

export function framesWithin({ firstFrame, frameCount }: Span, passage: Passage): number {
  const end = Math.min(firstFrame + frameCount, passage.endFrame)
  return Math.max(0, end - Math.max(firstFrame, passage.firstFrame))
}
