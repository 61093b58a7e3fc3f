import { crc32 } from 'crc'
import { describe, expect, it } from 'vitest'
import fire from '@shared/effects/framebuffer-fire/framebuffer-fire.effect'
import { coolingFor, Furnace } from '@shared/effects/framebuffer-fire/furnace'
import { fillPalette, Fuel } from '@shared/effects/framebuffer-fire/palettes'
import { blue, green, red } from '@shared/kernel/color'
import { rig } from './rig'

// Recorded from the Raspberry Pi program at 24x16: each step's seeds, and the CRC-32 of its heat.
const STEPS = [
  ['1100110010010001000000', 902686381],
  ['0000101000000100000000', 992176132],
  ['1011111001001010100000', 939981125],
  ['0110000000100000010001', 1982243365],
  ['0000010001000110000111', 2692431265],
  ['0101000000011000011011', 3297914182],
  ['0100000000110001110101', 2799123687],
  ['0000111001010110010000', 702348917],
  ['0000000000100000110010', 2573773095],
] as const
const PALETTE_CRC = 470150661
/** Some rows at 320x240, each with its mean heat. */
const ROW_MEANS = [
  [0, 0.0],
  [60, 0.08],
  [100, 8.8],
  [140, 29.56],
  [180, 51.44],
  [200, 62.48],
]

const palette = new Int32Array(256)
fillPalette(palette, Fuel.Wood)

function rowMean(
  pictures: Int32Array[],
  width: number,
  row: number,
  measure: (color: number) => number,
) {
  const colors = pictures.flatMap((picture) => [
    ...picture.subarray(row * width, (row + 1) * width),
  ])
  return colors.reduce((sum, color) => sum + measure(color), 0) / colors.length
}

describe('framebuffer fire', () => {
  it('turns the same seeds into exactly the same heat as the program', () => {
    const furnace = new Furnace(24, 16, coolingFor(240, 100))
    for (const [seeds, crc] of STEPS) {
      furnace.seeds.set([...seeds].map(Number), 1)
      furnace.advance()
      const heat = Array.from({ length: 24 * 16 }, (_, at) =>
        furnace.heatAt(at % 24, Math.floor(at / 24)),
      )
      expect(crc32(Buffer.from(heat))).toBe(crc)
    }
  })

  it("has the program's palette", () => {
    const bytes = [...palette].flatMap((color) => [red(color), green(color), blue(color)])
    expect(crc32(Buffer.from(bytes))).toBe(PALETTE_CRC)
  })

  it('burns as high as the program at 320x240', () => {
    const screen = rig(fire, '320x240').run(200)
    const pictures = Array.from({ length: 80 }, () => screen.run(10).picture())
    for (const [row, mean] of ROW_MEANS) {
      const heat = rowMean(pictures, 320, row, (color) => palette.indexOf(color))
      expect(Math.abs(heat - mean)).toBeLessThan(1)
    }
  })

  it('seeks to the exact picture on a screen, bottom corners included', () => {
    const values = { sparks: 5, height: 200 }
    const played = rig(fire, '17x121', values).run(301)
    const memory = fire.memorySteps!(played.params, played.stage)
    const sought = rig(fire, '17x121', values, { firstStep: 300 - memory }).run(memory + 1)
    expect(sought.picture()).toEqual(played.picture())
  })

  it.each(['8x8', '64x32', '160x120', 'tft-480x320'])(
    'is bright below and dark above on %s',
    (layout) => {
      const display = rig(fire, layout).run(200)
      const { width, height } = display.stage
      const pictures = Array.from({ length: 10 }, () => display.run(8).picture())
      expect(rowMean(pictures, width, 0, red)).toBeLessThan(40)
      expect(rowMean(pictures, width, Math.floor(height * 0.75), red)).toBeGreaterThan(200)
    },
  )

  it('burns blue on gas', () => {
    const picture = rig(fire, '16x16', { palette: 'gas' }).run(200).picture()
    expect(picture.filter((color) => blue(color) > red(color)).length).toBeGreaterThan(128)
  })
})
