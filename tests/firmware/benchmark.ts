// Prints the figures of docs/firmware.md: npx vite-node -c vitest.config.ts tests/firmware/benchmark.ts
import { Eyelights, Pico } from './emulator'
import { encode, ORIGINALS, renderEffect, zstdSize } from './originals'
import { noise, paint, plasma, record } from './recordings'

function render(name: string, size: number, seconds: number) {
  if (ORIGINALS.includes(name)) return renderEffect(name, size, seconds)
  return paint(name === 'noise' ? noise : plasma, seconds * 40, size * size, size)
}

function picoMillisPerFrame(frames: Uint8Array[]) {
  const pico = new Pico(record('pico', frames, { fps: 30, width: 32 }).uf2, 0)
  pico.runFrames(25)
  const before = pico.busyCycles
  pico.runFrames(35)
  return (pico.busyCycles - before) / 10 / 125e3
}

const rows = [...ORIGINALS, 'plasma', 'noise'].map((name) => {
  const frames = render(name, 16, 60)
  const start = performance.now()
  const bytes = encode(frames, 16).length
  const encodeMillis = performance.now() - start
  return {
    name,
    'a minute at 16x16, bytes': bytes,
    'zstd -3': zstdSize(frames),
    'encode, ms': Math.round(encodeMillis),
    'decode 32x32, ms': +picoMillisPerFrame(render(name, 32, 1)).toFixed(1),
  }
})
console.table(rows)

const full = {
  eyelights: new Eyelights(record('eyelights', paint(noise, 2200, 116, 16)).uf2),
  pico: new Pico(record('pico', paint(noise, 2620, 256, 16)).uf2, 0),
}
for (const [board, machine] of Object.entries(full)) {
  const millis = Math.round(machine.runFrames(1)[0].atMicros / 1000)
  console.log(`${board}, flash nearly full: first frame after ${millis} ms`)
}
