import type { Canvas } from './canvas'
import { mix } from './color'
import { div, type i32 } from './int'

export enum Transition {
  Cut,
  Fade,
}

/**
 * Mixes the scene that is leaving into `arriving`. `frame` counts from 0, which shows the leaving
 * scene alone, up to `frameCount` - 1.
 */
export function applyTransition(
  arriving: Canvas,
  leaving: Canvas,
  type: Transition,
  frame: i32,
  frameCount: i32,
): void {
  if (type === Transition.Cut) return
  const progress = div(frame * 256 + (frameCount >> 1), frameCount)
  const from = leaving.pixels
  const to = arriving.pixels
  for (let pixel = 0; pixel < to.length; pixel++) to[pixel] = mix(from[pixel], to[pixel], progress)
}
