import { clamp } from '@vueuse/core'

/** The stretch of the show that is in view. `x` is in CSS pixels from the timeline's left edge. */
export interface Scale {
  /** The time at the left edge. */
  readonly startSeconds: number
  readonly pixelsPerSecond: number
  readonly width: number
}

/** Room before the show's start, so that what lies at 0 can be seen and grabbed. */
const MARGIN_PIXELS = 12
const MOST_PIXELS_PER_SECOND = 2000
/** The share of the view that a fitted show takes. The rest is room to lengthen it. */
const FITTED_SHARE = 0.94
const SNAP_PIXELS = 7

export function xOf({ startSeconds, pixelsPerSecond }: Scale, seconds: number): number {
  return (seconds - startSeconds) * pixelsPerSecond
}

export function secondsAt({ startSeconds, pixelsPerSecond }: Scale, x: number): number {
  return startSeconds + x / pixelsPerSecond
}

export function fitted(width: number, seconds: number): Scale {
  const pixelsPerSecond = (width * FITTED_SHARE) / Math.max(1, seconds)
  return { startSeconds: -MARGIN_PIXELS / pixelsPerSecond, pixelsPerSecond, width }
}

/** The show's end can be brought as far as the middle of the view. */
export function scrolledTo(scale: Scale, startSeconds: number, seconds: number): Scale {
  const first = -MARGIN_PIXELS / scale.pixelsPerSecond
  const last = Math.max(first, seconds - scale.width / 2 / scale.pixelsPerSecond)
  return { ...scale, startSeconds: clamp(startSeconds, first, last) }
}

/** The time at `x` stays there. */
export function zoomed(scale: Scale, factor: number, x: number, seconds: number): Scale {
  const least = Math.min(scale.pixelsPerSecond, fitted(scale.width, seconds).pixelsPerSecond / 2)
  const pixelsPerSecond = clamp(scale.pixelsPerSecond * factor, least, MOST_PIXELS_PER_SECOND)
  const startSeconds = secondsAt(scale, x) - x / pixelsPerSecond
  return scrolledTo({ ...scale, pixelsPerSecond }, startSeconds, seconds)
}

/** Turns the page if `time` is out of view. */
export function revealing(scale: Scale, time: number, seconds: number): Scale {
  const x = xOf(scale, time)
  if (x >= 0 && x <= scale.width - MARGIN_PIXELS) return scale
  return scrolledTo(scale, time - (0.1 * scale.width) / scale.pixelsPerSecond, seconds)
}

/** The index of the first of some rising times that is at or after `time`, or their count. */
export function firstFrom(times: ArrayLike<number>, time: number): number {
  let [low, high] = [0, times.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (times[middle] < time) low = middle + 1
    else high = middle
  }
  return low
}

/** The nearest target within reach of the pointer, if any. Each list of targets rises. */
export function snapTarget(
  { pixelsPerSecond }: Scale,
  seconds: number,
  targets: readonly ArrayLike<number>[],
): number | undefined {
  let nearest: number | undefined
  let reach = SNAP_PIXELS / pixelsPerSecond
  for (const times of targets) {
    const after = firstFrom(times, seconds)
    for (const time of [times[after - 1], times[after]]) {
      if (time === undefined || Math.abs(time - seconds) >= reach) continue
      nearest = time
      reach = Math.abs(time - seconds)
    }
  }
  return nearest
}
