import { expect, test } from 'vitest'
import { Canvas } from '@shared/kernel/canvas'
import { alpha, CLEAR, rgb, rgba, WHITE } from '@shared/kernel/color'
import { drawDot, over } from '@shared/kernel/light'
import { noise } from '@shared/kernel/noise'
import { Plane } from '@shared/kernel/plane'
import { angleOf, TURN } from '@shared/kernel/trig'
import { resolveLayout } from '@shared/layout/resolve'
import { wire } from '@shared/layout/wiring'

const stageOf = (layout) => wire(resolveLayout(layout)).stage

test('the angle of a direction is within 0.3 degrees', () => {
  for (let degrees = 0; degrees < 360; degrees += 1) {
    const [x, y] = [Math.cos, Math.sin].map((part) =>
      Math.round(part((degrees * Math.PI) / 180) * 9000),
    )
    expect(Math.abs((angleOf(x, y) / TURN) * 360 - degrees)).toBeLessThan(0.3)
  }
})

test('noise covers its range and never jumps', () => {
  const walk = Array.from({ length: 20_000 }, (_, at) => noise(at - 9000, at >> 1, -at >> 2))
  expect(Math.max(...walk) - Math.min(...walk)).toBeGreaterThan(200)
  expect(Math.max(...walk.slice(1).map((value, at) => Math.abs(value - walk[at])))).toBeLessThan(6)
})

test('the plane is centred, and the same size on any square', () => {
  expect([...new Plane(stageOf('2x2')).x]).toEqual([-256, 256, -256, 256])
  expect(new Plane(stageOf('64x64'))).toMatchObject({ halfWidth: 512, halfHeight: 512, cell: 16 })
})

test('a colour laid over nothing keeps its hue, and over another mixes with it', () => {
  expect(over(CLEAR, rgb(200, 0, 0), 128)).toBe(rgba(200, 0, 0, 127))
  expect(over(rgb(0, 0, 200), rgb(200, 0, 0), 128)).toBe(rgb(100, 0, 100))
})

test('a dot between two cells lights both alike', () => {
  const canvas = new Canvas(stageOf('4x1'))
  drawDot(canvas, 384, 0, 128, WHITE, 256)
  expect([...canvas.pixels].map(alpha)).toEqual([0, 219, 219, 0])
})
