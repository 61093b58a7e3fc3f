import { expect, test } from 'vitest'
import { tappedTempo, withTap } from '../../../src-renderer/music/tap-tempo'
import { simulate } from '../../support/speaker'

test('drift is eased away without starting again, and each seek starts once', () => {
  const seeks = [
    { at: 20.03, to: 100 },
    { at: 41.1, to: 7 },
  ]
  const { worst, starts } = simulate({
    seconds: 120,
    loop: { start: 0, end: 200 },
    drift: 1e-3,
    seeks,
  })
  expect(worst).toBeLessThan(0.008)
  expect(starts).toBe(3)
})

test.each([0, 0.15, -0.15])('with a delay of %s s, a loop goes round on time', (delay) => {
  const { worst, starts } = simulate({ seconds: 21, loop: { start: 4, end: 6 }, delay })
  expect(worst).toBeLessThan(0.008)
  expect(starts).toBe(11)
})

test('four taps give a tempo, and a rest starts the count again', () => {
  expect(tappedTempo([0, 0.5, 1])).toBeUndefined()
  expect(tappedTempo([0, 0.5, 1.04, 1.5, 2])).toBe(120)
  expect(withTap([0, 0.5], 9)).toEqual([9])
})
