import { createSocket } from 'node:dgram'
import { once } from 'node:events'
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
import { ms, percentile, type Row } from './measure'
import { effectsInTurn } from './playlists'

const [FPS, SECONDS, EDITS_A_SECOND] = [60, 8, 30]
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
    scene(SECONDS + 4, { effect: 'plasma' }),
    scene(2, { effect: 'picture', params: { picture: 'photo' } }),
    scene(2, { effect: 'text', params: { text: 'Ember 火 ☃', size: 'large' } }),
    ...effectsInTurn(997, 4),
  ]
  const assets = { photo: packPicture('photo', { width, height, delays: [100], rgba }) }
  return { playlist, assets, music: madeUpMusic(240) }
}

/** How far the intervals between packets are from a frame's, while `work` runs. */
async function errorsDuring(arrivals: number[], work: (until: number) => Promise<unknown>) {
  arrivals.length = 0
  await work(performance.now() + SECONDS * 1000)
  const errors = arrivals.slice(1).map((at, index) => Math.abs(at - arrivals[index] - PERIOD))
  const [usual, worst] = [percentile(errors, 0.99), Math.max(...errors)]
  return { usual, text: `${ms(usual)}, at worst ${ms(worst)}` }
}

async function intervalRow(work: string, show: object, exports: boolean): Promise<Row> {
  const folder = scratchFolder()
  const path = showFile({ layout: '16x16', fps: FPS, ...show }, undefined, folder)
  const arrivals: number[] = []
  const receiver = createSocket('udp4').on('message', () => arrivals.push(performance.now()))
  await once(receiver.bind(0, '127.0.0.1'), 'listening')
  const server = await startServer([path], folder)
  try {
    const page = await connectSocket(server.address)
    const call = async (name: string, payload = {}) => {
      const reply = await page.call(name, payload)
      if (!reply.ok) throw new Error(reply.message)
      return reply.value
    }
    await call('connect', { target: `ddp://127.0.0.1:${receiver.address().port}` })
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
      while (exports && performance.now() < until) await call('exportShow', request)
    }

    await edit(0)
    await sleep(2000)
    const idle = await errorsDuring(arrivals, () => sleep(SECONDS * 1000))
    const busy = await errorsDuring(arrivals, (end) => Promise.all([editing(end), exporting(end)]))
    return {
      work,
      figure: busy.text,
      baseline: `${idle.text}, left alone`,
      target: 'within 2 ms',
      holds: busy.usual <= 2,
    }
  } finally {
    await server.stop()
    receiver.close()
  }
}

/** The real clock, on timers that are each up to 3 ms late. */
function driftRow(): Row {
  const real = { setTimeout, now: performance.now }
  let [now, frames, wake] = [0, 0, () => {}]
  performance.now = () => now
  globalThis.setTimeout = (callback, delay) => {
    wake = () => callback((now += delay + (hash(frames, 0) & 255) / 85))
  }
  new FrameClock((passed) => (frames += passed)).start(FPS)
  while (now < 3_600_000) wake()
  globalThis.setTimeout = real.setTimeout
  performance.now = real.now
  const due = Math.floor(now / PERIOD)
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
    await intervalRow('Editing and exporting 60 scenes', ORDINARY, true),
    await intervalRow('Editing 1,000 scenes with a song and a photograph', heavyShow(), false),
    driftRow(),
  ]
}
