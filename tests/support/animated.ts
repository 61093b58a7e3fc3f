import { packLevels } from '@shared/music/song'

export const keys = (...all) => all.map(([at, value, curve]) => ({ at, value, curve }))

/** A song whose levels differ in every band and instant, with a beat every 0.3 s from 0.1 s. */
export function madeUpMusic(seconds: number) {
  const levels = Uint8Array.from({ length: seconds * 40 * 9 }, (_, at) => ((at * 7) % 52) * 5)
  const beats = Array.from({ length: Math.floor(seconds / 0.3) }, (_, beat) => 0.1 + beat * 0.3)
  return {
    file: 'song.wav',
    seconds,
    bpm: 200,
    beats,
    levels: packLevels({ levels, loudness: new Uint8Array(seconds * 40) }),
  }
}

export function animatableKeys(effect) {
  return Object.keys(effect.params).filter((key) =>
    ['number', 'color'].includes(effect.params[key].type),
  )
}

export function endsOf(spec) {
  return spec.type === 'color' ? ['#2040ff', '#ffe010'] : [spec.min, spec.max]
}

/** Every number and colour goes from one end of its range to the other and back. */
export function sweeping(effect, seconds: number) {
  const params = animatableKeys(effect).map((key) => {
    const [low, high] = endsOf(effect.params[key])
    return [key, keys([0, low, 'ease'], [seconds / 2, high], [seconds, low])]
  })
  return { effect: effect.id, params: Object.fromEntries(params) }
}
