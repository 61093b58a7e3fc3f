import { strFromU8 } from 'fflate'
import type { Canvas } from '../../../kernel/canvas'
import { CLEAR, rgb } from '../../../kernel/color'
import type { EffectKernel } from '../../../kernel/effect'
import type { Stage } from '../../../kernel/stage'
import { ledPixelsOf } from '../../../layout/wiring'
import { defineEffect } from '../../definition'
import type { KernelParams, ParamSpecs } from '../../params'
import { FILE, LOOP } from './params'
import { media } from './source'
import { bulbAt } from './stand-ins'

const PARAMS = {
  file: { ...FILE, kind: 'sequence', help: 'It stays where it is, so keep it with the show.' },
  channel: {
    type: 'number',
    label: 'First channel',
    min: 1,
    max: 1_000_000,
    default: 1,
    help: 'The red of the first LED, counted from 1 as xLights does.',
  },
  gamma: {
    type: 'number',
    label: 'Undo gamma',
    min: 100,
    max: 400,
    unit: '%',
    default: 100,
    help: 'An FSEQ holds LED levels. With the show’s gamma here, 260% for 2.6, they reach the LEDs as they are.',
  },
  loop: LOOP,
} as const satisfies ParamSpecs

class Sequence implements EffectKernel {
  private readonly ledPixels: Int32Array
  private readonly channels: Uint8Array
  private readonly tones = new Uint8ClampedArray(256)
  private ms = 0

  constructor(
    stage: Stage,
    private readonly params: KernelParams<typeof PARAMS>,
  ) {
    this.ledPixels = ledPixelsOf(stage)
    this.channels = new Uint8Array(3 * this.ledPixels.length)
    this.configure()
  }

  configure(): void {
    for (let level = 0; level < 256; level++) {
      this.tones[level] = 255 * (level / 255) ** (100 / this.params.gamma)
    }
  }

  tick(step: number): void {
    this.ms = step
  }

  draw(canvas: Canvas): void {
    const { channels, tones, ms } = this
    const { file, channel, loop } = this.params
    const isChosen = file.length > 0
    canvas.fill(CLEAR)
    if (isChosen && !media.sequence?.(strFromU8(file), ms, loop, channel - 1, channels)) return
    this.ledPixels.forEach((pixel, led) => {
      if (pixel < 0) return
      const at = 3 * led
      canvas.pixels[pixel] = isChosen
        ? rgb(tones[channels[at]], tones[channels[at + 1]], tones[channels[at + 2]])
        : bulbAt(led, ms)
    })
  }
}

export default defineEffect({
  id: 'sequence',
  name: 'Sequence',
  description: 'An FSEQ from xLights or Falcon Player. A board gets it as recorded frames.',
  keywords: ['fseq', 'xlights', 'falcon', 'fpp', 'vixen'],
  category: 'content',
  params: PARAMS,
  presets: [],
  kernel: Sequence,
  drawsSpots: true,
  studioOnly: true,
  stepsPerSecond: () => 1000,
  memorySteps: () => 0,
})
