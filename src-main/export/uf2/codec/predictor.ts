import type { Plane, Shape } from './planes'

export const TAP_COUNT = 11
/** Weights are signed, and count 256 to 1. */
export const WEIGHT_BITS = 12
const WEIGHT_LIMIT = 2 ** (WEIGHT_BITS - 1) - 1
const SAMPLE_LIMIT = 768

/** Guesses a byte as a weighted sum of its neighbours in this frame and the one before. */
export interface Predictor {
  readonly snakes: boolean
  readonly weights: Int32Array
  /** How much of one channel's error to expect in the next channel. */
  readonly carry: number
}

/** Fills `taps` with a pixel's neighbours, in the order of the decoder's `predict`. */
export function readTaps(
  taps: Int32Array,
  frame: Plane,
  previous: Plane,
  at: number,
  above: number,
  below: number,
): void {
  taps[0] = frame[at - 1]
  taps[1] = frame[above - 1]
  taps[2] = frame[above]
  taps[3] = frame[Math.min(above + 1, at - 1)]
  taps[4] = previous[at - 1]
  taps[5] = previous[at]
  taps[6] = previous[at + 1]
  taps[7] = previous[above]
  taps[8] = previous[below - 1]
  taps[9] = previous[below]
  taps[10] = previous[below + 1]
}

/** The guess for the channel at `shift`, in 1/256. */
export function weigh(taps: Int32Array, weights: Int32Array, shift: number): number {
  let sum = 0
  for (let tap = 0; tap < TAP_COUNT; tap++) sum += weights[tap] * ((taps[tap] >> shift) & 255)
  return sum
}

/** Pixels that need a guess, as `[frame number, place]`, spread evenly over the frames. */
export function pickSamples(shape: Shape, frames: Plane[]): [number, number][] {
  const changed: number[] = []
  for (let number = 1; number < frames.length; number++) {
    const frame = frames[number]
    const previous = frames[number - 1]
    if (frame === previous) continue
    for (let at = shape.start; at < shape.end; at++) {
      if (frame[at] !== previous[at] && frame[at] !== 0) changed.push(number * shape.end + at)
    }
  }
  const count = Math.min(changed.length, SAMPLE_LIMIT)
  return Array.from({ length: count }, (_, sample) => {
    // Golden-ratio steps do not fall into line with rows or columns.
    const place = changed[Math.floor(((sample * 0.6180339887) % 1) * changed.length)]
    return [Math.floor(place / shape.end), place % shape.end]
  })
}

/** The least-squares predictor for the samples, and roughly the bits it would spend on them. */
export function fitPredictor(
  shape: Shape,
  frames: Plane[],
  samples: [number, number][],
  channels: number,
  snakes: boolean,
): { predictor: Predictor; bits: number } {
  const taps = new Int32Array(TAP_COUNT + 1)
  const forEachByte = (visit: (shift: number) => void): void => {
    for (const [number, at] of samples) {
      const above = shape.above(at, snakes)
      readTaps(taps, frames[number], frames[number - 1], at, above, above + 2 * shape.width)
      taps[TAP_COUNT] = frames[number][at]
      for (let channel = 0; channel < channels; channel++) visit(channel * 8)
    }
  }

  const equations = Array.from({ length: TAP_COUNT }, () => new Float64Array(TAP_COUNT + 1))
  forEachByte((shift) => {
    for (let row = 0; row < TAP_COUNT; row++) {
      const value = (taps[row] >> shift) & 255
      const equation = equations[row]
      for (let tap = 0; tap <= TAP_COUNT; tap++)
        equation[tap] += value * ((taps[tap] >> shift) & 255)
    }
  })
  const weights = roundWeights(solve(equations))

  let [bits, together, alone, lastError] = [0, 0, 1, 0]
  forEachByte((shift) => {
    const error = ((taps[TAP_COUNT] >> shift) & 255) - weigh(taps, weights, shift) / 256
    bits += 1 + Math.log2(1 + Math.abs(error))
    if (shift > 0) {
      together += error * lastError
      alone += lastError * lastError
    }
    lastError = error
  })
  return { predictor: { snakes, weights, carry: toWeight((256 * together) / alone) }, bits }
}

/** Gauss-Jordan elimination. Adding 1 down the diagonal keeps every pivot above zero. */
function solve(equations: Float64Array[]): number[] {
  equations.forEach((equation, row) => equation[row]++)
  for (const [row, pivot] of equations.entries()) {
    for (const equation of equations) {
      if (equation === pivot) continue
      const factor = equation[row] / pivot[row]
      for (let tap = row; tap <= TAP_COUNT; tap++) equation[tap] -= factor * pivot[tap]
    }
  }
  return equations.map((equation, row) => equation[TAP_COUNT] / equation[row])
}

/** Passes each rounding error on, so that a flat area is still guessed at its own level. */
function roundWeights(exact: number[]): Int32Array {
  let owed = 0
  return Int32Array.from(exact, (weight) => {
    const wanted = weight * 256 + owed
    owed = wanted - Math.round(wanted)
    return toWeight(wanted)
  })
}

function toWeight(value: number): number {
  return Math.max(-WEIGHT_LIMIT, Math.min(WEIGHT_LIMIT, Math.round(value)))
}
