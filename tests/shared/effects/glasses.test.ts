import { describe, expect, it } from 'vitest'
import { effectById } from '@shared/effects/catalog'
import { alpha } from '@shared/kernel/color'
import { GRAVITY } from '@shared/kernel/inputs'
import { rig } from './rig'

const WHITE_ON_BLACK = { pupil: '#ffffff', outline: '#000000' }

/** The middle of the white arc on one of the glasses' rings, in LEDs clockwise from the top. */
function pupilOn(glasses, ring: number) {
  const picture = glasses.picture()
  let [right, up] = [0, 0]
  for (let led = 0; led < 24; led++) {
    const light = picture[glasses.stage.ringPixels[ring * 24 + led]] & 255
    right += light * Math.sin((led * Math.PI) / 12)
    up += light * Math.cos((led * Math.PI) / 12)
  }
  return (Math.round((Math.atan2(right, up) * 12) / Math.PI) + 24) % 24
}

describe('googly', () => {
  it.each([
    [0, GRAVITY, 12],
    [GRAVITY, 0, 6],
    [-GRAVITY, 0, 18],
    [724, -724, 3],
  ])('comes to hang toward gravity of %i, %i', (x, y, led) => {
    const glasses = rig(effectById('googly'), 'eyelights', WHITE_ON_BLACK)
    glasses.inputs.setTilt(x, y, 0)
    glasses.run(1200)
    expect([pupilOn(glasses, 0), pupilOn(glasses, 1)]).toEqual([led, led])
  })

  it('keeps swaying to both sides with no tilt', () => {
    const glasses = rig(effectById('googly'), 'eyelights', WHITE_ON_BLACK).run(2400)
    const places = Array.from({ length: 60 }, () => pupilOn(glasses.run(10), 0))
    expect(Math.min(...places)).toBeLessThan(11)
    expect(Math.max(...places)).toBeGreaterThan(13)
  })
})

describe('eyes', () => {
  it('looks the way the head leans', () => {
    const sides = [-400, 400].map((lean) => {
      const eyes = rig(effectById('eyes'), 'eyelights', { roam: 0 })
      eyes.inputs.setTilt(lean, GRAVITY, 0)
      const picture = eyes.run(1).picture()
      return Math.sign(alpha(picture[2 * 18 + 5]) - alpha(picture[2 * 18 + 2]))
    })
    expect(sides).toEqual([-1, 1])
  })

  it('blinks briefly, darkening the top of the rings', () => {
    const eyes = rig(effectById('eyes'), 'eyelights')
    const tops = Array.from({ length: 1024 }, () => eyes.run(1).picture()[eyes.stage.ringPixels[0]])
    const darkSteps = tops.filter((color) => alpha(color) === 0).length
    expect(darkSteps).toBeGreaterThan(20)
    expect(darkSteps).toBeLessThan(100)
  })
})

describe('expressions', () => {
  it.each(['eyelights', '12x6', '16x16'])('has eight different shapes of face on %s', (layout) => {
    const faces = rig(effectById('expressions'), layout, { mood: 0 })
    expect(new Set(Array.from({ length: 8 }, () => faces.run(512).picture().join())).size).toBe(8)
  })
})
