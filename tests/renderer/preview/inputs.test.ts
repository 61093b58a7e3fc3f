import { expect, test } from 'vitest'
import { GRAVITY, TOUCH_SPAN } from '@shared/kernel/inputs'
import { tiltInput, touchInput, withinUnitCircle } from '../../../src-renderer/preview/inputs'

test.each([
  [0, 0],
  [0.3, -0.4],
  [5, 5],
])('the pad at %d, %d pulls with 1 g', (across, down) => {
  const { x, y, z } = tiltInput(withinUnitCircle([across, down]))
  expect(Math.abs(Math.hypot(x, y, z) - GRAVITY)).toBeLessThan(1)
})

test('a touch beside the grid lands on its edge', () => {
  expect(touchInput([-0.2, 1.4])).toMatchObject({ x: 0, y: TOUCH_SPAN - 1 })
})
