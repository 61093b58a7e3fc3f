import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import sand from '@shared/effects/sand/sand.effect'
import { Sandbox } from '@shared/effects/sand/sandbox'
import { GRAVITY } from '@shared/kernel/inputs'
import { Random } from '@shared/kernel/random'
import { rig } from './rig'

const cellsOf = (box: Sandbox) => [...box.x].map((x, grain) => [x >> 8, box.y[grain] >> 8])
const litCells = (picture: Int32Array) => [...picture.keys()].filter((cell) => picture[cell] !== 0)

describe('sand', () => {
  it('never loses a grain, puts two in a cell, or moves one by more than a cell', () => {
    const side = fc.integer({ min: 1, max: 12 })
    const pull = fc.integer({ min: -4 * GRAVITY, max: 4 * GRAVITY })
    const tilts = fc.array(fc.tuple(pull, pull, pull), { minLength: 4, maxLength: 4 })
    fc.assert(
      fc.property(side, side, fc.nat(), tilts, (columns, rows, seed, tilts) => {
        const count = 1 + (seed % (columns * rows))
        const box = new Sandbox(columns, rows, count, new Random(seed))
        for (let step = 0; step < 40; step++) {
          const before = cellsOf(box)
          box.advance(...tilts[Math.floor(step / 10)])
          const after = cellsOf(box)
          const inside = after.filter(([x, y]) => x >= 0 && y >= 0 && x < columns && y < rows)
          const leaps = after.flatMap((cell, grain) =>
            cell.map((at, axis) => Math.abs(at - before[grain][axis])),
          )
          expect(new Set(inside.map(String)).size).toBe(count)
          expect(Math.max(...leaps)).toBeLessThanOrEqual(1)
        }
      }),
    )
  })

  it('keeps its order in a tube, since no grain can pass another', () => {
    const box = new Sandbox(1, 30, 12, new Random(3))
    const order = () => [...box.y.keys()].sort((a, b) => box.y[a] - box.y[b])
    const first = order()
    for (let step = 0; step < 400; step++) box.advance(0, (step % 80 < 40 ? 4 : -4) * GRAVITY, 0)
    expect(order()).toEqual(first)
  })

  it('keeps its heading at the top speed of one cell a step', () => {
    const box = new Sandbox(150, 150, 1, new Random(1))
    box.x[0] = box.y[0] = 75 * 256
    for (let step = 0; step < 20; step++) box.advance(-2 * GRAVITY, GRAVITY, GRAVITY)
    expect(box.speedX[0] / box.speedY[0]).toBeCloseTo(-2, 1)
    expect(Math.hypot(box.speedX[0], box.speedY[0])).toBeGreaterThan(250)
    expect(Math.hypot(box.speedX[0], box.speedY[0])).toBeLessThanOrEqual(256)
  })

  it('drifts to neither side when level', () => {
    const box = new Sandbox(40, 40, 300, new Random(1))
    for (let step = 0; step < 2000; step++) box.advance(0, 0, GRAVITY)
    for (const places of [box.x, box.y]) {
      expect(Math.abs(places.reduce((a, b) => a + b) / 300 / 256 - 20)).toBeLessThan(2)
    }
  })

  it.each([
    ['right', 1, 0, (cell: number) => cell % 12 >= 9],
    ['left', -1, 0, (cell: number) => cell % 12 <= 2],
    ['bottom', 0, 1, (cell: number) => cell >= 48],
    ['top', 0, -1, (cell: number) => cell < 24],
  ])('settles its ten grains at the %s of the wing when that side is low', (_side, x, y, isLow) => {
    const wing = rig(sand, 'dotstar-wing')
    wing.inputs.setTilt(x * GRAVITY, y * GRAVITY, 0)
    expect(litCells(wing.run(300).picture()).map(isLow)).toEqual(Array(10).fill(true))
  })

  it('visits every corner when left alone', () => {
    const wing = rig(sand, 'dotstar-wing')
    const visited = Array.from({ length: 100 }, () => litCells(wing.run(20).picture())).flat()
    expect(visited).toEqual(expect.arrayContaining([0, 11, 60, 71]))
  })
})
