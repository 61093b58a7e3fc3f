import { expect, test } from 'vitest'
import { SCREEN_TONES, tonesOfLevels, withUnlitGrey } from '../../../src-renderer/drawing/tones'

test.each([1, 0.25])('LED levels come back as screen colours at a limit of %d', (limit) => {
  const tones = tonesOfLevels(2.6, limit)
  for (const shade of [0, 128, 200, 255]) {
    const level = Math.round(255 * (shade / 255) ** 2.6 * limit)
    expect(Math.abs(tones[level] - shade)).toBeLessThanOrEqual(2)
  }
})

test('a low brightness is partly made up for, and each step down still shows', () => {
  const white = (brightness) => tonesOfLevels(2.6, 1, brightness)[Math.round(255 * brightness)]
  expect(white(0.3)).toBeGreaterThan(tonesOfLevels(2.6, 1)[77] + 40)
  expect(white(1) - white(0.5)).toBeGreaterThan(20)
  expect(white(0.5) - white(0.2)).toBeGreaterThan(20)
  expect(white(0)).toBe(0)
})

test('an unlit LED is grey, and a brighter one is never drawn darker', () => {
  const tones = [...withUnlitGrey(SCREEN_TONES)]
  expect(tones[0]).toBeGreaterThan(20)
  expect(tones[255]).toBe(255)
  expect(tones).toEqual(tones.toSorted((a, b) => a - b))
})
