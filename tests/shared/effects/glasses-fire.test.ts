import { describe, expect, it } from 'vitest'
import { Flames } from '@shared/effects/glasses-fire/flames'
import fire from '@shared/effects/glasses-fire/glasses-fire.effect'
import { paintRingArcs } from '@shared/effects/glasses-fire/ring-arcs'
import { Canvas } from '@shared/kernel/canvas'
import { blue, green, red } from '@shared/kernel/color'
import { rig } from './rig'

// Recorded from the EyeLights sketch: six steps of noise, and the palette entries they lead to.
const NOISE = [
  [65, 333, 777, 978, 981, 489, 365, 295, 710, 768, 872, 323, 137, 416, 919, 864, 288, 60],
  [173, 404, 905, 793, 550, 930, 935, 625, 222, 806, 535, 90, 570, 165, 124, 55, 373, 705],
  [250, 245, 851, 448, 45, 655, 760, 742, 929, 824, 753, 461, 35, 903, 200, 939, 238, 909],
  [812, 539, 94, 280, 926, 161, 415, 34, 483, 554, 774, 746, 240, 321, 382, 657, 320, 626],
  [379, 205, 448, 633, 642, 897, 610, 98, 909, 1, 756, 546, 578, 369, 449, 324, 589, 614],
  [45, 796, 688, 3, 437, 791, 705, 580, 100, 408, 203, 237, 862, 707, 546, 339, 703, 548],
]
const MATRIX = [
  1, 2, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1, 0, 1, 3, 4, 5, 5, 5, 6, 6, 6, 6, 5, 4, 3, 4, 4,
  4, 4, 2, 5, 6, 6, 7, 8, 7, 7, 7, 8, 10, 10, 8, 6, 6, 7, 7, 7, 5, 7, 10, 12, 15, 18, 18, 14, 12,
  14, 14, 16, 16, 13, 12, 11, 12, 14, 11, 11, 26, 25, 16, 24, 31, 31, 22, 17, 17, 18, 21, 30, 30,
  24, 22, 28, 23,
]
const LOWER_ARCS = [
  [21, 20, 19, 18, 17, 16, 15, 14, 13],
  [22, 22, 21, 21, 21, 20, 20, 19, 19],
]
const ROW_MEANS = [2.08, 4.0, 7.36, 13.24, 23.13]

function recordedFlames() {
  const flames = new Flames(18, 5, 100)
  for (const noise of NOISE) {
    flames.noise.set(noise)
    flames.advance()
  }
  return flames
}

const entryOf = (color: number) =>
  Math.round(((red(color) + green(color) + blue(color)) * 31) / 765)

describe('glasses fire', () => {
  it('turns the same noise into the same matrix as the sketch, within one entry', () => {
    const flames = recordedFlames()
    MATRIX.forEach((entry, cell) => {
      const ours = Math.min(31, flames.level(cell % 18, Math.floor(cell / 18)) >> 8)
      expect(Math.abs(ours - entry)).toBeLessThanOrEqual(1)
    })
  })

  it('blends the ring arcs as the sketch does, and leaves the matrix alone', () => {
    const { stage } = rig(fire, 'eyelights')
    const canvas = new Canvas(stage)
    canvas.fill(-1)
    paintRingArcs(
      canvas,
      recordedFlames(),
      Int32Array.from({ length: 256 }, (_, index) => index >> 3),
    )
    LOWER_ARCS.forEach((arc, ring) =>
      arc.forEach((entry, led) => {
        const ours = canvas.pixels[stage.ringPixels[ring * 24 + 8 + led]]
        expect(Math.abs(ours - entry)).toBeLessThanOrEqual(1)
      }),
    )
    expect(new Set(canvas.pixels.subarray(0, 90))).toEqual(new Set([-1]))
    expect(canvas.pixels.subarray(90)).not.toContain(-1)
  })

  it('burns as high as the sketch, in 32 colours from black through red and yellow to white', () => {
    const glasses = rig(fire, 'eyelights').run(20)
    const sums = [0, 0, 0, 0, 0]
    const colors = new Set<number>()
    for (let step = 0; step < 2000; step++) {
      glasses
        .run(1)
        .picture()
        .subarray(0, 90)
        .forEach((color, cell) => {
          sums[Math.floor(cell / 18)] += entryOf(color)
          colors.add(color & 0xffffff)
        })
    }
    sums.forEach((sum, row) => expect(Math.abs(sum / 18 / 2000 - ROW_MEANS[row])).toBeLessThan(0.2))
    expect(colors.size).toBe(32)
    expect([...colors]).toEqual(expect.arrayContaining([0, 0xf70000, 0xffff08, 0xffffff]))
    expect(fire.stepsPerSecond(glasses.params, glasses.stage)).toBe(40)
  })
})
