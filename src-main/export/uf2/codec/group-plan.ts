import { gatherColors, sortPalette, toIndices } from './palette'
import type { Plane, Shape } from './planes'
import { fitPredictor, pickSamples, type Predictor } from './predictor'

export const GROUP_LENGTH_BITS = 7
/** A palette that serves fewer frames costs more than it saves. */
const SHORTEST_INDEXED = 8
/** Short enough to follow a change of scene, long enough to pay for its weights. */
const FULL_COLOR_LENGTH = 32

/** A run of frames that are coded the same way. */
export interface Group {
  /** Indices when there is a palette, otherwise colours. */
  readonly frames: Plane[]
  readonly palette?: number[]
  /** Left out when nothing moves, so that any predictor will do. */
  readonly predictor?: Predictor
}

/** Decides how to code the first of the waiting frames, and how many of them. */
export function planGroup(shape: Shape, waiting: Plane[], lastPalette?: number[]): Group {
  const { colors, count } = gatherColors(shape, waiting)
  const fitsPalette = count >= Math.min(SHORTEST_INDEXED, waiting.length)
  const frames = waiting.slice(0, fitsPalette ? count : FULL_COLOR_LENGTH)
  const ways: Group[] = [{ frames }]
  if (fitsPalette) {
    const known = new Set(lastPalette)
    const palette = colors.every((color) => known.has(color)) ? lastPalette! : sortPalette(colors)
    ways.unshift({ frames: toIndices(shape, frames, palette), palette })
  }

  const samples = pickSamples(shape, frames)
  if (samples.length === 0) return ways[0]
  const trials = ways.flatMap((way) =>
    [false, true].map((snakes) => ({
      ...way,
      ...fitPredictor(shape, way.frames, samples, way.palette ? 1 : 3, snakes),
    })),
  )
  return trials.reduce((best, trial) => (trial.bits < best.bits ? trial : best))
}
