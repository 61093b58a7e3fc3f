import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { FrameClock } from '@main/scheduler/clock'
import { packPicture } from '@shared/assets/picture'
import { hash } from '@shared/kernel/random'
import { startServer } from '../e2e/support'
import { madeUpMusic } from '../support/animated'
import { scratchFolder, showFile } from '../support/cli'
import { scene } from '../support/shows'
import { connectSocket } from '../support/socket'
import { startCProgram, startReceiver } from './intervals'
import { percentile, type Row } from './measure'
import { effectsInTurn } from './playlists'

const [FPS, SECONDS, EDITS_A_SECOND] = [60, 20, 30]
const PERIOD = 1000 / FPS

const ORDINARY = { playlist: effectsInTurn(60, 10) }

/** The picture and the first use of two fonts come up while it is being measured. */
function heavyShow() {
  const [width, height] = [2048, 1536]
  const pixels = Int32Array.from({ length: width * height }, (_, at) => {
    return hash(at >> 4, 0) | (255 << 24)
  })
  const rgba = new Uint8Array(pixels.buffer)
  const playlist = [
    scene(SECONDS / 2, { effect: 'plasma' }),
    scene(2, { effect: 'picture', params: { picture: 'photo' } }),
    scene(2, { effect: 'text', params: { text: 'Ember 火 ☃', size: 'large' } }),
    ...effectsInTurn(997, 4),
  ]
  const assets = { photo: packPicture('photo', { width, height, delays: [100], rgba }) }
  return { playlist, assets, music: madeUpMusic(240) }
}

function describe(errors: number[]) {
  return [0.5, 0.95, 0.99].map((share) => percentile(errors, share).toFixed(2)).join(', ') + ' ms'
}

async function intervalRow(
  work: string,
  show: object,
  { edits = false, exports = false },
): Promise<Row> {
  const folder = scratchFolder()
  const path = showFile({ layout: '16x16', fps: FPS, ...show }, undefined, folder)
  const [ours, bare] = [await startReceiver(), await startReceiver()]
  const metronome = startCProgram('metronome', bare.port, FPS)
  const server = await startServer([path], folder)
  try {
    const page = await connectSocket(server.address)
    const call = async (name: string, payload = {}) => {
      const reply = await page.call(name, payload)
      if (!reply.ok) throw new Error(reply.message)
      return reply.value
    }
    await call('connect', { target: `ddp://127.0.0.1:${ours.port}` })
    const { playlist } = (await call('getState')).document.show
    const layerIds = [playlist[0], playlist.at(-1)].map(({ layers }) => layers[0].id)
    const edit = async (step: number) => {
      const change = { type: 'setLayer', layerId: layerIds[step % 2], opacity: 0.5 + step / 1e4 }
      await Promise.all([call('edit', { edit: change }), sleep(1000 / EDITS_A_SECOND - 2)])
    }
    const editing = async (until: number) => {
      for (let step = 1; performance.now() < until; step++) await edit(step)
    }
    const exporting = async (until: number) => {
      const request = { path: join(folder, 'show.fseq'), overwrite: true }
      while (performance.now() < until) await call('exportShow', request)
    }

    await edit(0)
    await sleep(2000)
    for (const receiver of [ours, bare]) receiver.takeErrors(PERIOD)
    const end = performance.now() + SECONDS * 1000
    await Promise.all([sleep(SECONDS * 1000), edits && editing(end), exports && exporting(end)])
    const errors = ours.takeErrors(PERIOD)
    return {
      work,
      figure: describe(errors),
      baseline: `${describe(bare.takeErrors(PERIOD))} in C`,
      target: 'within 2 ms',
      holds: percentile(errors, 0.99) <= 2,
    }
  } finally {
    await server.stop()
    metronome.kill()
    for (const receiver of [ours, bare]) receiver.close()
  }
}

/** The real clock, on timers that are each up to 3 ms late. */
function driftRow(): Row {
  const real = { setTimeout, now: performance.now, wait: Atomics.wait }
  let [now, frames, wake] = [0, 0, () => {}]
  performance.now = () => now
  Atomics.wait = (_cell, _at, _value, millis) => (now += Math.max(0, millis))
  globalThis.setTimeout = (callback, delay) => {
    wake = () => callback((now += delay + (hash(frames, 0) & 255) / 85))
  }
  new FrameClock({ prepare: (passed) => (frames += passed), present() {} }).start(FPS)
  while (now < 3_600_000) wake()
  globalThis.setTimeout = real.setTimeout
  performance.now = real.now
  Atomics.wait = real.wait
  const due = Math.floor(now / PERIOD + 1e-6)
  return {
    work: 'Frames in a simulated hour of late timers',
    figure: String(frames),
    baseline: `${due} due`,
    target: 'no drift',
    holds: frames === due,
  }
}

export default async function (): Promise<Row[]> {
  return [
    await intervalRow('Playing 60 scenes', ORDINARY, {}),
    await intervalRow('Editing and exporting them', ORDINARY, { edits: true, exports: true }),
    await intervalRow('Editing 1,000 scenes with a song and a photograph', heavyShow(), {
      edits: true,
    }),
    driftRow(),
  ]
}
