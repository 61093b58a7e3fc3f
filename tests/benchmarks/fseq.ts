// Prints the figure of docs/pictures.md. Build, then: npx vite-node -c vitest.config.ts tests/benchmarks/fseq.ts
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { CLI } from '../support/cli'
import { fileOf, fseqOf } from '../support/media'

const [CHANNELS, FRAMES] = [46_712, 3600]

/** From a pipe, zstd states no size and asks for a whole window, as in the files of xLights. */
function block(first: number, frames: number): [number, Buffer] {
  const input = Buffer.alloc(frames * CHANNELS)
  for (let at = 0; at < input.length; at += 7) input[at] = (first + at / CHANNELS + at) & 255
  return [first, execFileSync('zstd', ['-c'], { input })]
}

const REPORT = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(Math.round(process.resourceUsage().maxRSS * 1.024e-3), 'MB'))`

for (const blockFrames of [15, 900]) {
  const blocks = Array.from({ length: FRAMES / blockFrames }, (_, at) =>
    block(at * blockFrames, blockFrames),
  )
  const path = fileOf(
    'large.fseq',
    fseqOf({ channels: CHANNELS, frames: FRAMES, stepMs: 25, compression: 1, blocks }),
  )
  const args = ['--import', REPORT, CLI, 'export', path, '--layout', '125x125', '-o', `${path}.rgb`]
  const peak = execFileSync(process.execPath, args, { encoding: 'utf8' }).trim().split('\n').at(-1)
  console.log(`168 MB in ${blocks.length} blocks: peak resident memory ${peak}`)
  rmSync(dirname(path), { recursive: true })
}
