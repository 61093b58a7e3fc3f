import { describe, expect, it } from 'vitest'
import { Flock } from '@shared/effects/space-fireworks/flock'
import { drawPlatypus } from '@shared/effects/space-fireworks/platypus'
import fireworks from '@shared/effects/space-fireworks/space-fireworks.effect'
import { Sparks } from '@shared/effects/space-fireworks/sparks'
import { Stars } from '@shared/effects/space-fireworks/stars'
import { Canvas } from '@shared/kernel/canvas'
import { Action, TOUCH_SPAN } from '@shared/kernel/inputs'
import { Random } from '@shared/kernel/random'
import { rig } from './rig'

const { stage } = rig(fireworks, 'tft-480x320')
const EMPTY_SKY = { bursts: 0, stars: 0, platypuses: 0 }

function litPlaces(pixels: Int32Array, width = 480) {
  const places: number[][] = []
  pixels.forEach((color, cell) => color && places.push([cell % width, Math.floor(cell / width)]))
  return places
}

/** The least and the greatest, from 1/256 pixel to pixels. */
function extent(values: Iterable<number>) {
  return [Math.min(...values) / 256, Math.max(...values) / 256]
}

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 1))

describe('space fireworks on the 480x320 screen', () => {
  it('has 25 one-pixel stars that drift right at 0.10 to 0.99 and come round again', () => {
    const sky = rig(fireworks, 'tft-480x320', { ...EMPTY_SKY, stars: 25 }).run(5000)
    expect(litPlaces(sky.picture())).toHaveLength(25)
    expect(extent(new Stars(stage, 500, new Random(1)).speed)).toEqual(near(0.1, 0.99))
  })

  it('flies platypuses left at 3 to 6 and up at 0.15 to 1.5, and never loses one', () => {
    const flock = new Flock(stage, 300, new Random(1))
    for (let step = 0; step < 3000; step++) flock.advance()
    expect(extent(flock.speedX)).toEqual(near(3, 5.99))
    expect(extent(flock.speedY)).toEqual(near(0.15, 1.49))
    expect(flock.x.every((x) => x > -100 * 256 && x <= 480 * 256)).toBe(true)
    expect(flock.y.every((y) => y > -41 * 256 && y <= 320 * 256)).toBe(true)
  })

  it.each([
    [-50, 100],
    [430, 100],
    [200, -20],
    [200, 300],
  ])('clips a 100x41 platypus at %i, %i', (left, top) => {
    const drawnAt = (x: number, y: number) => {
      const canvas = new Canvas(stage)
      drawPlatypus(canvas, x, y, 100, 256)
      return litPlaces(canvas.pixels)
    }
    const whole = drawnAt(0, 0)
    const visible = whole
      .map(([x, y]) => [x + left, y + top])
      .filter(([x, y]) => x >= 0 && y >= 0 && x < 480 && y < 320)
    expect([0, 1].map((axis) => Math.max(...whole.map((place) => place[axis])))).toEqual([99, 40])
    expect(drawnAt(left, top)).toEqual(visible)
  })

  it('takes ten sparks a burst from a pool of 64, and only dead ones', () => {
    const sparks = new Sparks(stage, new Random(1))
    sparks.burst(100, 100)
    expect(sparks.deadCount()).toBe(54)
    for (let burst = 0; burst < 7; burst++) sparks.burst(300, 200)
    expect(sparks.deadCount()).toBe(0)
    expect(sparks.x.filter((x) => x >> 8 === 100)).toHaveLength(10)
    expect([Math.min(...sparks.life), Math.max(...sparks.life)]).toEqual([25, 34])
    expect(extent([...sparks.speedX, ...sparks.speedY]).map(Math.round)).toEqual([-2, 2])
  })

  it('ends a spark at the edge', () => {
    const sparks = new Sparks(stage, new Random(1))
    sparks.burst(0, 160)
    const leaving = sparks.speedX.filter((speed) => speed * 20 < -128).length
    for (let step = 0; step < 20; step++) sparks.advance()
    expect(leaving).toBeGreaterThan(0)
    expect(sparks.deadCount()).toBe(54 + leaving)
  })

  it('bursts as a five-pixel plus where it is touched, at most every five steps', () => {
    const sky = rig(fireworks, 'tft-480x320', EMPTY_SKY)
    sky.inputs.addAction(Action.Touch, TOUCH_SPAN / 4, TOUCH_SPAN / 2)
    expect(litPlaces(sky.run(1).picture()).join(' ')).toBe(
      '120,159 119,160 120,160 121,160 120,161',
    )
    sky.inputs.addAction(Action.Touch, TOUCH_SPAN - 1, TOUCH_SPAN - 1)
    expect(sky.run(4).picture().at(-1)).toBe(0)
    expect(sky.run(1).picture().at(-1)).not.toBe(0)
  })
})

describe('space fireworks on the glasses', () => {
  it('answers a tap with a burst that lights one ring, and then clears', () => {
    const sky = rig(fireworks, 'eyelights', EMPTY_SKY)
    sky.inputs.addAction(Action.Tap, 0, 0)
    const picture = sky.run(1).picture()
    const ringBottoms = [12, 36].map((led) => picture[sky.stage.ringPixels[led]])
    expect(litPlaces(picture.subarray(0, 90), 18)).toHaveLength(1)
    expect(ringBottoms.filter(Boolean)).toHaveLength(1)
    expect(
      sky
        .run(35)
        .picture()
        .filter((color) => color >>> 24),
    ).toHaveLength(0)
  })
})
