// Prints the figures of docs/music.md. Build, then: npx vite-node -c vitest.config.ts tests/benchmarks/music.ts
import { rmSync } from 'node:fs'
import { runAlone } from '@main/jobs/job-worker'
import { analyseSong } from '@main/music/analyse'
import { readBeats } from '@shared/music/beats'
import { scratchFolder } from '../support/cli'
import { songFile, track, worstMiss } from '../support/songs'
import { simulate } from '../support/speaker'

const ms = (seconds) => `${(seconds * 1000).toFixed(1)} ms`
const folder = scratchFolder()

const seeks = Array.from({ length: 20 }, (_, at) => ({ at: 13 + 29.03 * at, to: (at * 211) % 560 }))
for (const drift of [-500e-6, 500e-6]) {
  for (const given of [[], seeks]) {
    const { worst, starts } = simulate({
      seconds: 600,
      loop: { start: 0, end: 660 },
      drift,
      seeks: given,
    })
    console.log(
      `Ten minutes, ${drift * 1e6} ppm, ${given.length} seeks: within ${ms(worst)}, ${starts} starts`,
    )
  }
}

for (const style of ['clicks', 'band']) {
  let [tempoError, beatError] = [0, 0]
  const octaves = []
  for (let bpm = 70; bpm <= 170; bpm += 5) {
    const { samples, beats } = track({ bpm, seconds: 30, style, first: 0.1 + (bpm % 7) / 20 })
    const found = await analyseSong(songFile('track.wav', samples, folder), () => {})
    const factor = 2 ** Math.round(Math.log2(found.bpm / bpm))
    const times = readBeats(found.beats)
    if (factor !== 1) octaves.push(`${bpm} as ${found.bpm}`)
    tempoError = Math.max(tempoError, Math.abs(found.bpm / factor / bpm - 1))
    beatError = Math.max(beatError, factor < 1 ? worstMiss(times, beats) : worstMiss(beats, times))
  }
  const errors = `tempo within ${(tempoError * 100).toFixed(3)}%, beats within ${ms(beatError)}`
  console.log(
    `${style}, 70 to 170 BPM: ${errors}; halved or doubled: ${octaves.join(', ') || 'none'}`,
  )
}

const { samples } = track({ bpm: 124, seconds: 240 })
for (const format of ['wav', 'mp3', 'flac', 'ogg']) {
  const path = songFile(`long.${format}`, samples, folder, ['-ac', '2'])
  const [start, cpu] = [performance.now(), process.cpuUsage()]
  const music = await runAlone('song', path, new AbortController().signal)
  const took = `${((performance.now() - start) / 1000).toFixed(1)} s (${(process.cpuUsage(cpu).user / 1e6).toFixed(1)} s of processor)`
  console.log(
    `Four minutes of stereo ${format}: ${took}, ${JSON.stringify(music).length} bytes kept`,
  )
}
rmSync(folder, { recursive: true })
