import { afterEach, expect, test, vi } from 'vitest'
import { FrameClock } from '@main/scheduler/clock'
import { fakeTime } from '../../support/fake-time'

afterEach(() => void vi.useRealTimers())

test('the clock does not drift in an hour', () => {
  fakeTime()
  let frames = 0
  new FrameClock({ prepare: (passed) => (frames += passed), present() {} }).start(60)
  vi.advanceTimersByTime(3_600_001)
  expect(frames).toBe(216_000)
})

test.each([24, 60, 120])('at %i fps a frame is made early, and held until it is due', (fps) => {
  const hold = fakeTime()
  const start = performance.now()
  const [made, presented] = [[], []]
  new FrameClock({
    prepare: () => made.push(performance.now() - start),
    present: () => presented.push(performance.now() - start + hold.millis),
  }).start(fps)
  vi.advanceTimersByTime(1000)
  const due = Array.from({ length: fps }, (_, tick) => ((tick + 1) * 1000) / fps)
  expect(presented).toEqual(due.map((time) => expect.closeTo(time)))
  expect(made.filter((time, tick) => due[tick] - time < 1)).toEqual([])
})
