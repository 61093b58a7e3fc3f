// npx vite-node -c vitest.config.ts tests/benchmarks/seek.ts
import '@main/fonts/install'
import { showToUf2 } from '@main/export/show-to-uf2'
import { Engine } from '@shared/player/engine'
import { madeUpMusic, sweeping } from '../support/animated'
import { fadingIn, makeShow, scene } from '../support/shows'
import { BOARD_EFFECTS, hourOfEffects } from './playlists'

const SECONDS = 30
const music = madeUpMusic(240)

/** The middle of three seeks into a fade, which replays the whole scene before it. In CPU time. */
function seekMillis(layout, layer) {
  const show = makeShow({ layout, music, playlist: [fadingIn(1, scene(SECONDS, layer))] })
  const [only] = show.playlist
  const playlist = Array.from({ length: 1000 }, (_, at) => {
    return { ...only, id: -1 - at, layers: [{ ...only.layers[0], id: -2000 - at }] }
  })
  const engine = new Engine({ ...show, playlist })
  const times = [999, 5, 500].map((index) => {
    const before = process.cpuUsage()
    engine.render(index * SECONDS * show.fps + 20)
    const { user, system } = process.cpuUsage(before)
    return (user + system) / 1000
  })
  return times.sort((a, b) => a - b)[1]
}

for (const layout of ['eyelights', '32x32']) {
  for (const isAnimated of [false, true]) {
    const slowest = BOARD_EFFECTS.map((effect) => {
      const layer = isAnimated ? sweeping(effect, SECONDS) : { effect: effect.id }
      return { id: effect.id, millis: seekMillis(layout, layer) }
    }).sort((a, b) => b.millis - a.millis)
    const figures = slowest.slice(0, 4).map(({ id, millis }) => `${id} ${millis.toFixed(0)} ms`)
    console.log(`${layout}, ${isAnimated ? 'all animated' : 'defaults'}: ${figures.join(', ')}`)
  }
}
console.log(
  `An hour of effects: ${showToUf2(hourOfEffects('eyelights'), () => {}).plan.usedBytes} bytes`,
)
