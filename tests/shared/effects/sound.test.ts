import { describe, expect, it } from 'vitest'
import { effectById } from '@shared/effects/catalog'
import { alpha } from '@shared/kernel/color'
import { Action } from '@shared/kernel/inputs'
import { rig } from './rig'

const BANDS = new Uint8Array(8)
const litCount = (picture) => picture.filter((color) => alpha(color) > 128).length

describe('level meter', () => {
  it.each([64, 128, 255])('lights its share of a strip at level %i', (level) => {
    const meter = rig(effectById('level-meter'), '60x1', { direction: 'right', peak: false })
    meter.inputs.setSound(level, BANDS)
    expect(litCount(meter.run(60).picture())).toBe(Math.round((60 * level) / 255))
  })
})

describe('beat pulse', () => {
  /** A strip's picture 30 steps after the first of some beats. */
  function afterBeats(beatSteps: number[]) {
    const pulse = rig(effectById('beat-pulse'), '60x1', { width: 10 })
    for (let step = 0; step < 30; step++) {
      if (beatSteps.includes(step)) pulse.inputs.addAction(Action.Beat, 0, 0)
      pulse.run(1)
    }
    return pulse.picture()
  }

  it('throws a new ring from the middle on each beat', () => {
    expect(alpha(afterBeats([0])[30])).toBe(0)
    expect(alpha(afterBeats([0, 28])[30])).toBeGreaterThan(128)
  })

  it('skips a beat that comes too soon after the last', () => {
    expect(afterBeats([0, 22])).toEqual(afterBeats([0]))
    expect(afterBeats([0, 23])).not.toEqual(afterBeats([0]))
  })
})

describe.each(['level-meter', 'beat-pulse'])('%s', (id) => {
  it.each(['no microphone', 'a silent room'])('keeps moving with %s', (situation) => {
    const idle = rig(effectById(id), 'eyelights')
    if (situation === 'a silent room') idle.inputs.setSound(0, BANDS)
    idle.run(600)
    const pictures = Array.from({ length: 10 }, () => idle.run(15).picture().join())
    expect(new Set(pictures).size).toBeGreaterThan(7)
  })
})
