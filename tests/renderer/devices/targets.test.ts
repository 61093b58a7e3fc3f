import { expect, test } from 'vitest'
import { highestFrameRate, networkTarget } from '../../../src-renderer/devices/targets'

test('115,200 baud carries the glasses at 32.5 frames a second', () => {
  expect(highestFrameRate(115_200, 116)).toBeCloseTo(32.5, 1)
})

test('an address may be pasted from a browser', () => {
  expect(networkTarget('wled', ' http://desk.local:81/#Colors ')).toBe('wled://desk.local:81')
})
