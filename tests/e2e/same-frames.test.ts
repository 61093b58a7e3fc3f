import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Eyelights, runPico } from '../firmware/emulator'
import { showFile } from '../support/cli'
import { openPty } from '../support/pty'
import { fadingIn, hex, scene, solid } from '../support/shows'
import { startStudio } from '../support/studio'

const FPS = 30
const LAP = 45
const PLAYLIST = [
  scene(0.5, { effect: 'glasses-fire' }, { effect: 'sand', blend: 'screen' }),
  fadingIn(0.3, scene(0.5, { effect: 'tetris' }, solid('#4080ff', { blend: 'multiply' }))),
  fadingIn(0.2, scene(0.5, { effect: 'framebuffer-fire' }, { effect: 'space-fireworks' })),
]

/** Steps through a lap in the studio, and checks that a port is sent each frame previewed. */
async function previewStreamAndExport(layout, board) {
  const output = { brightness: 0.8, dither: true }
  const { call, folder } = await startStudio(
    showFile({ fps: FPS, layout, board, output, playlist: PLAYLIST }),
  )
  const pty = await openPty()
  await call('setTransport', { playing: false })
  await call('connect', { target: `adalight:${pty.path}?baud=1000000` })

  const previewed = []
  for (let frame = 0, shown = { sequence: -1, frame: -1 }; frame < LAP; frame++) {
    await call('seek', { frame })
    for (let ticks = 0; ticks < 2; ticks++) {
      shown = await call('nextFrame', { after: shown.sequence, view: 'leds' })
    }
    previewed.push(hex(shown.rgb))
    await expect.poll(() => hex(pty.frames().at(-1) ?? []), { interval: 5 }).toBe(previewed[frame])
  }
  expect(new Set(previewed).size).toBeGreaterThan(LAP - 5)

  const path = join(folder, 'show.uf2')
  await call('exportShow', { path })
  return { previewed, uf2: readFileSync(path) }
}

function expectFrameRate(frames) {
  frames.forEach(({ atMicros }, frame) => {
    expect(Math.abs(atMicros - frames[0].atMicros - (frame * 1e6) / FPS)).toBeLessThan(500)
  })
}

test("the glasses' I2C bus carries the previewed and streamed frames, lap after lap", async () => {
  const { previewed, uf2 } = await previewStreamAndExport('eyelights', { id: 'eyelights' })
  const glasses = new Eyelights(uf2)
  // Nobody tilts the preview either.
  glasses.sensor.unplug()
  const frames = glasses.runFrames(2 * LAP)
  expect(frames.map(({ bytes }) => hex(bytes))).toEqual([...previewed, ...previewed])
  expect(glasses.panel.globalCurrent).toBe(20)
  expectFrameRate(frames)
})

test("the Pico's pin carries them in GRB, with WS2812 pulses in tolerance", async () => {
  const { previewed, uf2 } = await previewStreamAndExport('tetris-board', {
    id: 'pico',
    pins: [13],
  })
  const { frames, pulses } = runPico(uf2, 13, 2 * LAP)
  const asRgb = frames.map(({ bytes }) => hex(bytes).replace(/(..)(..)(..)/g, '$2$1$3'))
  expect(asRgb).toEqual([...previewed, ...previewed])
  expectFrameRate(frames)

  const datasheetNanos = { zeroHigh: 400, zeroLow: 850, oneHigh: 800, oneLow: 450 }
  for (const [name, nominal] of Object.entries(datasheetNanos)) {
    expect(pulses[name].min).toBeGreaterThanOrEqual(nominal - 150)
    expect(pulses[name].max).toBeLessThanOrEqual(nominal + 150)
  }
})
