import { rmSync } from 'node:fs'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import '@main/fonts/install'
import { Engine } from '@shared/player/engine'
import { showFile } from '../support/cli'
import { runCommand } from './command'
import { megabytes, type Row } from './measure'
import { effectsInTurn, hourOfEffects } from './playlists'

const HOURS = 6

function heldBytes() {
  setFlagsFromString('--expose-gc')
  // Arrays' memory is given back one collection later.
  runInNewContext('gc(); gc()')
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

function longRunRow(): Row {
  const engine = new Engine(hourOfEffects('eyelights'))
  const { frameCount } = engine.player.timeline
  const held = Array.from({ length: HOURS }, (_, hour) => {
    for (let frame = 0; frame < frameCount; frame++) engine.render(hour * frameCount + frame)
    return heldBytes() / 1e6
  })
  return {
    work: `Held after ${HOURS} hours' frames of every effect, on the glasses`,
    figure: `${held.at(-1).toFixed(1)} MB`,
    baseline: `${held[0].toFixed(1)} MB after one`,
    target: 'within 1 MB',
    holds: held.at(-1) <= held[0] + 1,
  }
}

function exportRow(extension: string, layout: string, seconds: number): Row {
  const [short, long] = [seconds, 10 * seconds].map((length) => {
    const path = showFile({ layout, playlist: effectsInTurn(10, length / 10) })
    const { peakBytes } = runCommand('export', path, '-o', path + extension)
    rmSync(path + extension)
    return peakBytes
  })
  return {
    work: `Peak in exporting ${10 * seconds} s at ${layout} as \`${extension}\``,
    figure: megabytes(long),
    baseline: `${megabytes(short)} for ${seconds} s`,
    target: 'within a tenth',
    holds: long <= 1.1 * short,
  }
}

export default function (): Row[] {
  return [
    longRunRow(),
    exportRow('.rgb', '64x32', 60),
    exportRow('.fseq', '64x32', 60),
    exportRow('.gif', 'eyelights', 15),
  ]
}
