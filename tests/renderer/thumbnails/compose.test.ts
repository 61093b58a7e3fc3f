import { expect, test } from 'vitest'
import { composeAt } from '../../../src-renderer/thumbnails/compose'

function layer(frames, blend = 'normal', opacity = 1) {
  const thumbnail = { fps: 1, frameCount: frames.length, rgb: Uint8Array.from(frames.flat()) }
  return { thumbnail, blend, opacity }
}

test('one layer plays as it is, on a loop', () => {
  expect([
    ...composeAt(
      [
        layer([
          [1, 2, 3],
          [4, 5, 6],
        ]),
      ],
      3.5,
    ),
  ]).toEqual([4, 5, 6])
})

test('layers are mixed by their blend and opacity, and black hides nothing', () => {
  const over = (top) => [...composeAt([layer([[200, 0, 0]]), top], 0)]
  expect(over(layer([[0, 0, 200]], 'normal', 0.5))).toEqual([100, 0, 100])
  expect(over(layer([[100, 50, 0]], 'add'))).toEqual([255, 50, 0])
  expect(over(layer([[0, 0, 0]]))).toEqual([200, 0, 0])
})
