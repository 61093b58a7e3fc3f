import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { fileOf, fseqOf } from '../support/media'
import { runCommand } from './command'
import { megabytes, type Row } from './measure'

const [CHANNELS, FRAMES] = [46_712, 3600]

/** From a pipe, zstd states no size and asks for a whole window, as in the files of xLights. */
function block(first: number, frames: number): [number, Buffer] {
  const input = Buffer.alloc(frames * CHANNELS)
  for (let at = 0; at < input.length; at += 7) input[at] = (first + at / CHANNELS + at) & 255
  return [first, execFileSync('zstd', ['-c'], { input })]
}

function peakRow(blockFrames: number): Row {
  const blocks = Array.from({ length: FRAMES / blockFrames }, (_, at) =>
    block(at * blockFrames, blockFrames),
  )
  const path = fileOf(
    'large.fseq',
    fseqOf({ channels: CHANNELS, frames: FRAMES, stepMs: 25, compression: 1, blocks }),
  )
  const { peakBytes } = runCommand('export', path, '--layout', '125x125', '-o', `${path}.rgb`)
  rmSync(dirname(path), { recursive: true })
  return {
    work: `Peak in exporting from an FSEQ of ${blocks.length} blocks`,
    figure: megabytes(peakBytes),
    baseline: `${megabytes(CHANNELS * FRAMES)} unpacked`,
    target: 'under 200 MB',
    holds: peakBytes < 200e6,
  }
}

export default (): Row[] => [peakRow(15), peakRow(900)]
