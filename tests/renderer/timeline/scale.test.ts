import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loopBetween, loopWith } from '../../../src-renderer/timeline/loop-range'
import {
  fitted,
  revealing,
  scrolledTo,
  secondsAt,
  snapTarget,
  xOf,
  zoomed,
} from '../../../src-renderer/timeline/scale'
import { beatTicks, timeTicks } from '../../../src-renderer/timeline/ticks'

const SCALE = { startSeconds: 100, pixelsPerSecond: 10, width: 800 }
const labels = (ticks) => ticks.flatMap(({ label }) => label ?? [])

test('zooming keeps the time under the pointer still', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 800 }),
      fc.integer({ min: 7, max: 9999 }),
      (x, tenths) => {
        expect(secondsAt(zoomed(SCALE, tenths / 10, x, 1000), x)).toBeCloseTo(secondsAt(SCALE, x))
      },
    ),
  )
})

test('a fitted show is in view from end to end', () => {
  const scale = fitted(800, 7200)
  expect(xOf(scale, 0)).toBeGreaterThan(0)
  expect(xOf(scale, 7200)).toBeGreaterThan(700)
  expect(xOf(scale, 7200)).toBeLessThan(800)
})

test('the show cannot be scrolled out of sight', () => {
  expect(xOf(scrolledTo(SCALE, -500, 1000), 0)).toBeCloseTo(12)
  expect(xOf(scrolledTo(SCALE, 5000, 1000), 1000)).toBeCloseTo(400)
})

test('the page turns only for a time that is out of view', () => {
  expect(revealing(SCALE, 150, 1000)).toBe(SCALE)
  expect(xOf(revealing(SCALE, 500, 1000), 500)).toBeCloseTo(80)
})

test('a time snaps to the nearest target within a few pixels', () => {
  expect(snapTarget(SCALE, 10.3, [[9, 10, 11], [10.4]])).toBe(10.4)
  expect(snapTarget(SCALE, 10.3, [[9, 10, 11], []])).toBe(10)
  expect(snapTarget({ ...SCALE, pixelsPerSecond: 100 }, 10.3, [[9, 10, 11]])).toBeUndefined()
})

test('the ruler has round labels, with tenths only when zoomed in', () => {
  expect(labels(timeTicks(SCALE)).slice(0, 3)).toEqual(['1:40', '1:50', '2:00'])
  const close = timeTicks({ ...SCALE, pixelsPerSecond: 200 })
  expect(labels(close).slice(0, 2)).toEqual(['1:40.0', '1:40.5'])
  expect(timeTicks(fitted(800, 5000 * 86_400)).length).toBeLessThan(60)
})

test('bars count from the first beat, and thin out as they crowd', () => {
  const beats = Array.from({ length: 400 }, (_, beat) => 1 + beat / 2)
  const near = beatTicks({ startSeconds: 0, pixelsPerSecond: 100, width: 400 }, beats)
  expect(near.map(({ x }) => x)).toEqual([100, 150, 200, 250, 300, 350])
  expect(labels(near)).toEqual(['1', '2'])
  expect(labels(beatTicks(fitted(800, 200), beats)).slice(0, 3)).toEqual(['1', '5', '9'])
  const late = beatTicks({ startSeconds: 0, pixelsPerSecond: 100, width: 400 }, beats, 5)
  expect(late).toEqual(near.map(({ x }) => ({ x, label: x === 350 ? '1' : undefined })))
})

test('one end of a loop keeps the other unless they would cross', () => {
  const range = { firstFrame: 10, endFrame: 20 }
  expect(loopWith(null, 'from', 5, 100)).toEqual({ firstFrame: 5, endFrame: 100 })
  expect(loopWith(range, 'to', 30, 100)).toEqual({ firstFrame: 10, endFrame: 30 })
  expect(loopWith(range, 'from', 25, 100)).toEqual({ firstFrame: 25, endFrame: 100 })
  expect(loopBetween(150, 120, 100)).toBeNull()
})
