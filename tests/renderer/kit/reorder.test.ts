import { expect, test } from 'vitest'
import { indexAfterDrop } from '../../../src-renderer/kit/reorder'

test('an item dropped in the gap on either side of itself stays where it is', () => {
  expect([0, 1, 2, 3].map((gap) => indexAfterDrop(1, gap))).toEqual([0, 1, 1, 2])
})
