import type { Assets } from '@shared/assets/asset'
import type { Thumbnail } from '@shared/ipc/state'
import type { LayoutSpec } from '@shared/layout/resolve'
import { Engine, gridBytes } from '@shared/player/engine'
import { DEFAULT_LAYER, DEFAULT_SCENE, EMPTY_SHOW, type Layer } from '@shared/show/show'

const FPS = 15
const FRAME_COUNT = 60
/** Many effects start from nothing, so the clip begins this far in. */
const SKIPPED_FRAMES = 3 * FPS
/** Above this many, single LEDs are too small to make out in a thumbnail. */
const MAX_LEDS = 1024
const MAX_SIDE = 96

const SCREEN_COLOURS = { ...EMPTY_SHOW.output, gamma: 1, maxMilliamps: null }

interface ThumbnailRequest extends Pick<Layer, 'effect' | 'params'> {
  readonly layout: LayoutSpec
  readonly assets: Assets
}

export function renderThumbnail({ layout, effect, params, assets }: ThumbnailRequest): Thumbnail {
  const scene = { ...DEFAULT_SCENE, id: 1, layers: [{ ...DEFAULT_LAYER, id: 2, effect, params }] }
  const show = {
    ...EMPTY_SHOW,
    fps: FPS,
    layout,
    output: SCREEN_COLOURS,
    playlist: [scene],
    assets,
  }
  const engine = new Engine(show)
  const { width, height, leds } = engine.layout
  const view = leds.length <= MAX_LEDS ? 'leds' : 'grid'
  const step = view === 'leds' ? 1 : Math.ceil(Math.max(width, height) / MAX_SIDE)
  const size = { width: Math.ceil(width / step), height: Math.ceil(height / step) }

  const frameBytes = 3 * (view === 'leds' ? leds.length : size.width * size.height)
  const rgb = new Uint8Array(FRAME_COUNT * frameBytes)
  for (let index = 0; index < FRAME_COUNT; index++) {
    const frame = SKIPPED_FRAMES + index
    const target = rgb.subarray(index * frameBytes, (index + 1) * frameBytes)
    if (view === 'leds') target.set(engine.render(frame).levels)
    else shrink(gridBytes(engine.player.render(frame)), width, step, target)
  }
  return { view, ...size, fps: FPS, frameCount: FRAME_COUNT, rgb }
}

/** Keeps the brightest of each square of cells, because averaging would lose stars and sparks. */
function shrink(grid: Uint8Array, width: number, step: number, target: Uint8Array): void {
  const targetWidth = Math.ceil(width / step)
  for (let y = 0, from = 0; from < grid.length; y++) {
    const row = Math.floor(y / step) * targetWidth
    for (let x = 0; x < width; x++) {
      const to = (row + Math.floor(x / step)) * 3
      for (let channel = 0; channel < 3; channel++, from++) {
        if (grid[from] > target[to + channel]) target[to + channel] = grid[from]
      }
    }
  }
}
