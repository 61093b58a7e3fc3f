import { describe, expect, it } from 'vitest'
import { effectById } from '@shared/effects/catalog'
import { alpha } from '@shared/kernel/color'
import { rig } from './rig'

describe('wipe', () => {
  it('starts clear, fills from its starting side, and ends on one colour', () => {
    const wipe = rig(effectById('wipe'), '60x1')
    expect(wipe.run(1).picture().some(alpha)).toBe(false)
    const halfway = wipe.run(255).picture()
    expect([alpha(halfway[0]), alpha(halfway[59])]).toEqual([255, 0])
    expect(new Set(wipe.run(257).picture()).size).toBe(1)
  })
})

describe('scanner', () => {
  it('takes its beam to every LED of a strip', () => {
    const scanner = rig(effectById('scanner'), '30x1', { palette: 'mono' })
    const reached = new Set()
    for (let step = 0; step < 700; step++) {
      const picture = scanner.run(1).picture()
      const brightest = Math.max(...picture.map((color) => color & 255))
      reached.add(picture.findIndex((color) => (color & 255) === brightest))
    }
    expect(reached.size).toBe(30)
  })
})
