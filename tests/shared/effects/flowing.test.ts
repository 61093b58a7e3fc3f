import { describe, expect, it } from 'vitest'
import { EFFECTS } from '@shared/effects/catalog'
import { alpha, blue, green, red } from '@shared/kernel/color'
import { rig } from './rig'

const FLOWING = EFFECTS.filter(
  ({ category, memorySteps }) => ['demoscene', 'ambient'].includes(category) && memorySteps,
)

const lightOf = (pixels) =>
  [...pixels].flatMap((color) =>
    [red, green, blue].map((channel) => (channel(color) * alpha(color)) / 255),
  )

describe.each(FLOWING)('$id', (effect) => {
  it.each([65_535, 1220 * 65_536 - 1])(
    'does not jump when phases wrap after step %i',
    (firstStep) => {
      const playing = rig(effect, '16x16', {}, { firstStep })
      const before = lightOf(playing.run(1).picture())
      const after = lightOf(playing.run(1).picture())
      const change = after.reduce((sum, level, at) => sum + Math.abs(level - before[at]), 0)
      expect(change / after.length).toBeLessThan(4)
    },
  )

  it.each(['eyelights', '12x6', '60x1', '1x30'])('lights up and moves on %s', (layout) => {
    const playing = rig(effect, layout)
    const moments = Array.from({ length: 8 }, () => lightOf(playing.run(150).picture()))
    expect(Math.max(...moments.flat())).toBeGreaterThan(150)
    expect(new Set(moments.map(String)).size).toBeGreaterThan(4)
  })
})
