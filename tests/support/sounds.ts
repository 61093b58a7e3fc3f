import { SAMPLE_RATE, SOUND_BLOCK } from '@shared/kernel/sound-octaves'

/** The sample with a given number. */
export type Sound = (sample: number) => number

export function tone(hertz: number, amplitude = 3000): Sound {
  return (sample) => amplitude * Math.sin((2 * Math.PI * hertz * sample) / SAMPLE_RATE)
}

/** A bass drum, whose pitch drops as it fades. */
export function kicks(beatsPerMinute: number): Sound {
  return (sample) => {
    const age = (sample / SAMPLE_RATE) % (60 / beatsPerMinute)
    const turns = 55 * age + 2 * (1 - Math.exp(-30 * age))
    return 6000 * Math.exp(-16 * age) * Math.sin(2 * Math.PI * turns)
  }
}

export function together(...sounds: Sound[]): Sound {
  return (sample) => sounds.reduce((sum, sound) => sum + sound(sample), 0)
}

export function blockOf(sound: Sound, block: number): Int16Array {
  return Int16Array.from({ length: SOUND_BLOCK }, (_, at) => sound(block * SOUND_BLOCK + at))
}
