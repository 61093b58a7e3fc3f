import { buildUf2, type Recording } from '@main/export/uf2/build-uf2'
import { UserError } from '@shared/user-error'
import { describe, expect, it } from 'vitest'
import { runEyelights } from '../../../firmware/emulator'
import { noise, paint, paintOne, record, sparks } from '../../../firmware/recordings'

function refusal(build: () => unknown) {
  try {
    build()
  } catch (error) {
    if (error instanceof UserError) return error.message
    throw error
  }
  return 'It was accepted'
}

describe('buildUf2', () => {
  const still = (leds: number) => paint(sparks, 1, leds, 16)

  it('refuses a pin that the board lacks, and lists those it has', () => {
    expect(refusal(() => record('pico', still(8), { pin: 25 }))).toMatch(/no pin 25.*0-22, 26-28/)
    expect(refusal(() => record('eyelights', still(116), { pin: 0 }))).toMatch(/built in/)
  })

  it.each([
    ['pico', 1024, 32],
    ['pico', 300, 107],
    ['eyelights', 116, 68],
  ] as const)('names the highest frame rate for %s with %i LEDs', (board, leds, fps) => {
    expect(refusal(() => record(board, still(leds), { fps: fps + 1 }))).toContain(`Use ${fps} fps`)
    expect(refusal(() => record(board, still(leds), { fps }))).toBe('It was accepted')
  })

  it('refuses more LEDs than the memory holds, at any frame rate', () => {
    expect(refusal(() => record('pico', still(8193), { fps: 1 }))).toContain('The most is 8192')
  })

  it('copies each frame, so one array can carry them all', () => {
    const frames = paint(noise, 5, 116, 18)
    function* reused() {
      const shared = new Uint8Array(348)
      for (const frame of frames) yield (shared.set(frame), shared)
    }
    const { uf2 } = record('eyelights', frames, { frames: reused() })
    expect(Buffer.compare(uf2, record('eyelights', frames).uf2)).toBe(0)
  })

  it('refuses an hour after reading little more than fits, and the length it names does fit', () => {
    let framesRead = 0
    function* endless() {
      for (let frame = 0; ; frame++, framesRead++) yield paintOne(noise, frame, 116, 18)
    }
    const show = (seconds: number): Recording => ({
      ...{ board: 'eyelights', fps: 40, ledCount: 116, width: 18, loopFrame: 400 },
      ...{ frameCount: seconds * 40, frames: endless() },
    })

    const message = refusal(() => buildUf2(show(3600)))
    const [fitting, cut] = /first (\d+) s of these 3600 s.*Cut about (\d+) s/
      .exec(message)!
      .slice(1)
      .map(Number)
    expect(fitting + cut).toBe(3600)
    expect(framesRead).toBeLessThan((fitting + 5) * 40)
    expect(refusal(() => buildUf2(show(fitting + 1)))).toContain('Cut about 1 s')

    const { uf2, usedBytes, capacityBytes } = buildUf2(show(fitting))
    expect(capacityBytes).toBe(802_816)
    expect(usedBytes / capacityBytes).toBeGreaterThan(0.98)
    expect(runEyelights(uf2, 1).frames[0].bytes).toEqual(paintOne(noise, 0, 116, 18))
  })
})
