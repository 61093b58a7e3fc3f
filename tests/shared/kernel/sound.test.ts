import { describe, expect, it } from 'vitest'
import { Action, Inputs } from '@shared/kernel/inputs'
import { hash } from '@shared/kernel/random'
import { SoundAnalyser } from '@shared/kernel/sound'
import { blockOf, kicks, together, tone, type Sound } from '../../support/sounds'

/** What is reported after each block of 16 ms. */
function listen(sound: Sound, blocks: number) {
  const analyser = new SoundAnalyser()
  return Array.from({ length: blocks }, (_, block) => {
    const world = new Inputs()
    analyser.hear(blockOf(sound, block))
    analyser.report(world)
    const isBeat = world.actionCount === 1 && world.actions[0] === Action.Beat
    return { level: world.level, bands: [...world.bands], isBeat, millis: (block + 1) * 16 }
  })
}

describe('the sound analyser', () => {
  it.each([44, 88, 177, 354, 707, 1414, 2828, 5657].map((hertz, band) => [hertz, band]))(
    'puts %i Hz in band %i',
    (hertz, band) => {
      for (const { bands } of listen(tone(hertz), 80).slice(50)) {
        expect(bands[band]).toBeGreaterThan(170)
        expect(Math.max(...bands.toSpliced(band, 1))).toBeLessThan(50)
      }
    },
  )

  it('gives zeros in a quiet room, whatever the offset of the microphone', () => {
    const heard = listen((sample) => 300 + (hash(sample, 1) & 31), 700).slice(80)
    expect(
      heard.filter(({ level, bands, isBeat }) => level || isBeat || bands.some(Boolean)),
    ).toEqual([])
  })

  it.each([300, 3000, 32767])('brings a tone of amplitude %i to the top', (amplitude) => {
    expect(listen(tone(707, amplitude), 60).at(-1)!.level).toBeGreaterThan(230)
  })

  it('regains its range when the music is turned down', () => {
    const heard = listen((sample) => tone(707, sample < 8000 ? 8000 : 800)(sample), 800)
    expect(heard[70].level).toBeLessThan(40)
    expect(heard[799].level).toBeGreaterThan(230)
  })

  it('rises within a block, and falls smoothly to nothing', () => {
    const burst: Sound = (sample) => (sample < 2560 ? tone(1414)(sample) : 0)
    const levels = listen(burst, 50).map(({ level }) => level)
    expect(levels[0]).toBe(255)
    expect(Math.max(...levels.slice(1).map((level, at) => levels[at] - level))).toBeLessThan(34)
    expect(levels.at(-1)).toBe(0)
  })

  it.each([70, 120, 170])('marks each kick at %i a minute, over a bass note and a tune', (rate) => {
    const heard = listen(together(kicks(rate), tone(98, 800), tone(880, 2000)), 620)
    const beats = heard.filter(({ isBeat }) => isBeat)
    expect(beats).toHaveLength(Math.ceil((9.9 * rate) / 60))
    beats.forEach(({ millis }, beat) => {
      expect(Math.abs(millis - (beat * 60000) / rate - 20)).toBeLessThanOrEqual(20)
    })
  })

  it.each([41, 60, 64, 125, 440])('finds no beat in a steady %i Hz', (hertz) => {
    expect(
      listen(tone(hertz), 300)
        .slice(10)
        .filter(({ isBeat }) => isBeat),
    ).toEqual([])
  })
})
