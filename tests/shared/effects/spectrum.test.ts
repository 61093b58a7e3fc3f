import { describe, expect, it } from 'vitest'
import { effectById } from '@shared/effects/catalog'
import { Action } from '@shared/kernel/inputs'
import { rig } from './rig'

const spectrum = effectById('spectrum')
const BASS = Uint8Array.of(255, 0, 0, 0, 0, 0, 0, 0)
const SILENCE = new Uint8Array(8)

/** The lit rows of one column of a 16x16 picture, from the top. */
function litRows(picture: Int32Array, column: number) {
  return [...Array(16).keys()].filter((row) => picture[row * 16 + column] >>> 24)
}

describe('spectrum', () => {
  it('shows bass on the left, and leaves a peak that hangs and then falls', () => {
    const bars = rig(spectrum, '16x16')
    bars.inputs.setSound(255, BASS)
    expect(litRows(bars.run(10).picture(), 0)).toHaveLength(16)
    expect(litRows(bars.picture(), 15)).toEqual([])
    bars.inputs.setSound(0, SILENCE)
    expect(litRows(bars.run(10).picture(), 0)).toEqual([0])
    expect(litRows(bars.run(28).picture(), 0)).toEqual([7])
  })

  it('fills more of the rings as the level rises', () => {
    const lit = [40, 130, 255].map((level) => {
      const glasses = rig(spectrum, 'eyelights')
      glasses.inputs.setSound(level, SILENCE)
      return glasses
        .run(10)
        .picture()
        .slice(90)
        .filter((color) => color >>> 24).length
    })
    expect(lit).toEqual([10, 18, 30])
  })

  it.each(['16x16', '30x1', '1x30'])('keeps moving on %s with nothing to hear', (layout) => {
    const idle = rig(spectrum, layout)
    expect(idle.run(1).picture()).not.toEqual(idle.run(30).picture())
  })
})

it.each(['sand', 'tetris', 'space-fireworks'])('%s takes no notice of beats', (id) => {
  const [alone, withMusic] = [0, 1].map(() => rig(effectById(id), '16x16'))
  for (let beat = 0; beat < 20; beat++) {
    withMusic.inputs.addAction(Action.Beat, 0, 0)
    expect(withMusic.run(30).picture()).toEqual(alone.run(30).picture())
  }
})
