import { expect, test } from 'vitest'
import { SCREEN_TONES, tonesOfLevels, withUnlitGrey } from '../../../src-renderer/drawing/tones'

test.each([1, 0.25])('LED levels come back as screen colours at a limit of %d', (limit) => {
  const tones = tonesOfLevels(2.6, limit)
  for (const shade of [0, 128, 200, 255]) {
    const level = Math.round(255 * (shade / 255) ** 2.6 * limit)
    expect(Math.abs(tones[level] - shade)).toBeLessThanOrEqual(2)
  }
})

test('an unlit LED is grey, and a brighter one is never drawn darker', () => {
  const tones = [...withUnlitGrey(SCREEN_TONES)]
  expect(tones[0]).toBeGreaterThan(20)
  expect(tones[255]).toBe(255)
  expect(tones).toEqual(tones.toSorted((a, b) => a - b))
})
