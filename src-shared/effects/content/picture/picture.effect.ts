import type { Canvas } from '../../../kernel/canvas'
import { CLEAR } from '../../../kernel/color'
import type { EffectKernel } from '../../../kernel/effect'
import type { i32 } from '../../../kernel/int'
import type { Stage } from '../../../kernel/stage'
import { SPEED, stepsAtSpeed } from '../../common-params'
import { defineEffect } from '../../definition'
import type { KernelParams, ParamSpecs } from '../../params'
import { FITS, LOOP } from '../media/params'
import { prepareReel } from './reel'
import { AT_FRAME_COUNT, AT_MAPS, AT_PALETTE, AT_WIDTH } from './reel-format'

/** It divides a GIF's hundredths of a second. */
const STEP_MS = 5

const POSITION = { type: 'number', min: 0, max: 100, unit: '%', default: 50 } as const
const SHEET = { type: 'number', min: 1, max: 64, default: 1 } as const

const PARAMS = {
  picture: {
    type: 'asset',
    kind: 'picture',
    label: 'Picture',
    default: '',
    help: 'A GIF, PNG, JPEG, BMP or WebP. A copy is kept in the show.',
    prepare: prepareReel,
  },
  fit: {
    type: 'choice',
    label: 'Size',
    options: [...FITS, { id: 'crop', label: 'Crop: a pixel an LED' }],
    default: 'fit',
    help: 'Fit shows it whole, and Fill covers the display.',
  },
  zoom: {
    type: 'number',
    label: 'Zoom',
    min: 25,
    max: 800,
    unit: '%',
    default: 100,
    help: 'Enlarges it further.',
  },
  x: { ...POSITION, label: 'Across', help: 'From its left edge to its right.' },
  y: { ...POSITION, label: 'Down', help: 'From its top edge to its bottom.' },
  shrink: {
    type: 'choice',
    label: 'Shrink',
    options: [
      { id: 'auto', label: 'Automatic' },
      { id: 'crisp', label: 'Crisp' },
      { id: 'average', label: 'Averaged' },
    ],
    default: 'auto',
    help: 'Crisp picks single pixels, for pixel art. Averaged suits photographs.',
  },
  speed: SPEED,
  loop: LOOP,
  columns: { ...SHEET, label: 'Sheet columns', help: 'For a sprite sheet: its frames across.' },
  rows: { ...SHEET, label: 'Sheet rows', help: 'For a sprite sheet: its frames down.' },
  frameTime: {
    type: 'number',
    label: 'Sheet frame',
    min: 10,
    max: 2000,
    unit: 'ms',
    default: 100,
    help: 'For a sprite sheet: how long each frame is shown.',
  },
} as const satisfies ParamSpecs

class PictureReel implements EffectKernel {
  private readonly params: KernelParams<typeof PARAMS>
  private step: i32 = 0

  constructor(_stage: Stage, params: KernelParams<typeof PARAMS>) {
    this.params = params
  }

  tick(step: i32): void {
    this.step = step
  }

  draw(canvas: Canvas): void {
    const reel = this.params.picture
    const pixels = canvas.pixels
    const width = canvas.stage.width
    const height = canvas.stage.height
    const palette = reel[AT_PALETTE]
    const start = this.frameStart(AT_MAPS + width + height)
    canvas.fill(CLEAR)
    for (let y = 0; y < height; y++) {
      const row = reel[AT_MAPS + width + y] * reel[AT_WIDTH]
      if (row < 0) continue
      for (let x = 0; x < width; x++) {
        const column = reel[AT_MAPS + x]
        if (column < 0) continue
        const at = row + column
        pixels[y * width + x] =
          palette === 0
            ? reel[start + at]
            : reel[palette + ((reel[start + (at >> 2)] >> ((at & 3) << 3)) & 255)]
      }
    }
  }

  /** Where the pixels of the frame that is due lie. */
  private frameStart(table: i32): i32 {
    const reel = this.params.picture
    let first = 0
    let last = reel[AT_FRAME_COUNT] - 1
    const elapsed = this.step * STEP_MS
    const time = this.params.loop ? elapsed % reel[table + 2 * last] : elapsed
    while (first < last) {
      const middle = (first + last) >> 1
      if (time < reel[table + 2 * middle]) last = middle
      else first = middle + 1
    }
    return reel[table + 2 * first + 1]
  }
}

export default defineEffect({
  id: 'picture',
  name: 'Picture',
  description: 'A picture, an animated GIF or a sprite sheet.',
  keywords: ['image', 'photo', 'gif', 'png', 'jpeg', 'bmp', 'webp', 'sprite', 'animation', 'logo'],
  category: 'content',
  params: PARAMS,
  presets: [],
  kernel: PictureReel,
  stepsPerSecond: ({ speed }) => stepsAtSpeed(1000 / STEP_MS, speed),
  memorySteps: () => 0,
})
