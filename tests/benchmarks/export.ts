import { showFile } from '../support/cli'
import { runCommand } from './command'
import { median, seconds, type Row } from './measure'
import { effectsInTurn } from './playlists'

function exportTimes(scenes: number) {
  const path = showFile({ layout: 'eyelights', playlist: effectsInTurn(scenes, 10) })
  const runs = [1, 2, 3, 4, 5].map(() => runCommand('export', path, '-o', `${path}.uf2`))
  const [millis, cpu] = ['millis', 'cpuMillis'].map((key) => median(runs.map((run) => run[key])))
  return { millis, text: `${seconds(millis)} (${seconds(cpu)} of processor)` }
}

export default function (): Row[] {
  const { millis, text } = exportTimes(60)
  return [
    {
      work: 'Ten minutes for the glasses, in 60 scenes, checked',
      figure: text,
      baseline: `${exportTimes(1).text} for one scene`,
      target: 'under 1 s',
      holds: millis < 1000,
    },
  ]
}
