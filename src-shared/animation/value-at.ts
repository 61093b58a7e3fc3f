import { Moment, shareOf, trackValue, USUAL_BEAT_MILLIS } from '../kernel/animation'
import { Inputs } from '../kernel/inputs'
import { isAnimated, type Animatable, type Animated, type Key, type Keys } from './animated'
import { toMillis, trackOf } from './track'

/** Numbers come out to four decimal places. */
const SCALE = 10_000
/** A curve that is cut is redrawn as this many straight lines. */
const PIECES = 8
const STILL = new Inputs()

/**
 * The value at a time in its scene, with no sound, no tilt and the usual tempo. A number is not
 * rounded: round it for a parameter.
 */
export function valueAt<Value>(animated: Animated<Value>, seconds: number): Value {
  if (!isAnimated(animated)) return animated
  const moment = new Moment()
  moment.millis = Math.max(0, toMillis(seconds))
  moment.beat = Math.floor(moment.millis / USUAL_BEAT_MILLIS)
  moment.beatShare = shareOf(moment.millis % USUAL_BEAT_MILLIS, USUAL_BEAT_MILLIS)
  const track = trackOf(animated as Keys, SCALE)
  const word = trackValue(track, moment, STILL)
  const isColor = track[1] !== 0
  return (isColor ? `#${(word & 0xffffff).toString(16).padStart(6, '0')}` : word / SCALE) as Value
}

/**
 * The keys for the part of a scene between two times, counted from `from`. Where a cut falls
 * between keys it gets one of its own, whose number is rounded if `isWhole`, as parameters need.
 * Left out, that is so when any key is beyond an opacity's range.
 */
export function sliceKeys<Value extends Animatable>(
  keys: Keys<Value>,
  from: number,
  to: number,
  isWhole = keys.some(({ value }) => Number(value) > 1 || Number(value) < 0),
): Key<Value>[] {
  const made = (at: number): Key<Value> => {
    const value = valueAt<Value>(keys, at)
    return {
      at,
      value: (isWhole && typeof value === 'number' ? Math.round(value) : value) as Value,
    }
  }
  const sliced = keys.flatMap((key, index): Key<Value>[] => {
    const next = keys.at(index + 1)
    if (!next) return key.at >= from && key.at <= to ? [key] : []
    if (key.at >= from && next.at <= to) return [key]
    const [start, end] = [Math.max(key.at, from), Math.min(next.at, to)]
    if (start >= end) return key.at === to ? [{ at: to, value: key.value }] : []
    if (key.curve === 'hold') return [{ ...key, at: start }]
    const pieces = (key.curve ?? 'linear') === 'linear' ? 1 : PIECES
    const count = next.at > to ? pieces + 1 : pieces
    return Array.from({ length: count }, (_, piece) =>
      made(start + ((end - start) * piece) / pieces),
    )
  })
  const kept = sliced.length > 0 ? sliced : [made(from)]
  return kept.map((key) => ({ ...key, at: toMillis(key.at - from) / 1000 }))
}
