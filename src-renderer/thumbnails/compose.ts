import type { Thumbnail } from '@shared/ipc/state'
import type { BlendId } from '@shared/show/show'

export interface ThumbnailLayer {
  readonly thumbnail: Thumbnail
  readonly blend: BlendId
  readonly opacity: number
}

/** Values are 0..255. `cover` is 0..1: how much of what is below a normal layer hides. */
const MIXES: Record<BlendId, (below: number, above: number, cover: number) => number> = {
  normal: (below, above, cover) => above + below * (1 - cover),
  add: (below, above) => Math.min(255, below + above),
  multiply: (below, above) => (below * above) / 255,
  screen: (below, above) => below + above - (below * above) / 255,
}

function frameAt({ rgb, fps, frameCount }: Thumbnail, seconds: number): Uint8Array {
  const bytes = rgb.length / frameCount
  const start = (Math.floor(seconds * fps) % frameCount) * bytes
  return rgb.subarray(start, start + bytes)
}

/**
 * An impression of a scene from its layers' thumbnails, bottom first. Thumbnails have no alpha, so
 * near-black stands in for clear.
 */
export function composeAt(layers: readonly ThumbnailLayer[], seconds: number): Uint8Array {
  const result = new Uint8Array(frameAt(layers[0].thumbnail, 0).length)
  for (const { thumbnail, blend, opacity } of layers) {
    const frame = frameAt(thumbnail, seconds)
    const mix = MIXES[blend]
    for (let pixel = 0; pixel < result.length; pixel += 3) {
      const cover = Math.min(1, Math.max(frame[pixel], frame[pixel + 1], frame[pixel + 2]) / 64)
      for (let at = pixel; at < pixel + 3; at++) {
        result[at] += Math.round(
          (Math.min(255, mix(result[at], frame[at], cover)) - result[at]) * opacity,
        )
      }
    }
  }
  return result
}
