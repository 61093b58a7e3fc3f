/** After a rest of this many seconds, tapping starts afresh. */
const REST = 2.5
export const FEWEST_TAPS = 4

/** Times in seconds. */
export function withTap(taps: readonly number[], at: number): number[] {
  return at - (taps.at(-1) ?? at) > REST ? [at] : [...taps, at]
}

/** From the straight line through all the taps, so that one uneven tap counts for little. */
export function tappedTempo(taps: readonly number[]): number | undefined {
  if (taps.length < FEWEST_TAPS) return undefined
  const middle = (taps.length - 1) / 2
  const rise = taps.reduce((sum, at, index) => sum + (index - middle) * at, 0)
  const run = taps.reduce((sum, _, index) => sum + (index - middle) ** 2, 0)
  return Math.round((600 * run) / rise) / 10
}
