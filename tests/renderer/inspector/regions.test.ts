import { WHOLE_GRID } from '@shared/show/mixing'
import { expect, test } from 'vitest'
import { withSide } from '../../../src-renderer/inspector/regions'

test('a typed side stands, and its partner gives way to keep the region on the grid', () => {
  const moved = withSide(WHOLE_GRID, 'x', 0.7)
  expect(moved).toEqual({ x: 0.7, y: 0, width: 0.3, height: 1 })
  expect(withSide(moved, 'width', 0.5)).toMatchObject({ x: 0.5, width: 0.5 })
})
