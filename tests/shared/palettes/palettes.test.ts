import { expect, test } from 'vitest'
import { rgb } from '@shared/kernel/color'
import { Palette } from '@shared/kernel/palette'
import { formatGradient, kernelStops, parseGradient } from '@shared/palettes/gradient'
import { PALETTES, stopsOf } from '@shared/palettes/palettes'

test('there are at least 30 palettes, each a gradient of its own', () => {
  const gradients = Object.keys(PALETTES).map((id) => formatGradient(stopsOf(id)))
  expect(new Set(gradients).size).toBe(gradients.length)
  expect(gradients.length).toBeGreaterThanOrEqual(30)
})

test('stops with no place are spaced evenly between their neighbours', () => {
  expect(formatGradient(parseGradient('000,#F00 , #0f0 50 %, #00f, #123456'))).toBe(
    '#000000 0%, #ff0000 25%, #00ff00 50%, #0000ff 75%, #123456 100%',
  )
})

test.each(['', '#f00', 'red, blue', '#000 60%, #fff 40%', '#000, #fff 101%'])(
  '%j is no gradient',
  (text) => {
    expect(parseGradient(text)).toBeUndefined()
  },
)

test('a palette holds its end colours, and goes round with no seam', () => {
  const palette = new Palette(kernelStops(parseGradient('#f00 20%, #00f 80%')))
  expect([palette.at(-9), palette.at(51), palette.at(300)]).toEqual([
    rgb(255, 0, 0),
    rgb(255, 0, 0),
    rgb(0, 0, 255),
  ])
  expect([palette.around(255), palette.around(128)]).toEqual([rgb(255, 0, 0), rgb(0, 0, 255)])
})
