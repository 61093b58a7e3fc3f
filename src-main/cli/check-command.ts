import { basename } from 'node:path'
import { boardSettingsOf } from '@shared/board/settings'
import { songOf } from '@shared/music/song'
import { wholeFps } from '@shared/show/limits'
import type { Show } from '@shared/show/show'
import { timelineOf } from '@shared/show/timeline'
import { cutMessages, missingGlyphs } from '@shared/text/report'
import { UserError } from '@shared/user-error'
import { runAlone } from '../jobs/job-worker'
import { describePlan, withBoardOptions, type BoardOptions } from './export-command'
import { CHECKING, describeFlashing, reportFlashing } from './flashing'
import { withProgress } from './printing'
import { readShowArgument, type Overrides } from './show-argument'

interface CheckOptions extends Overrides, BoardOptions {
  readonly json?: boolean
}

/** One thing that is known of a show: its keys for `--json`, and its lines for a reader. */
interface Finding {
  readonly json: object
  readonly lines: readonly string[]
  /** It makes the command fail. */
  readonly fault?: string
}

function length(show: Show): Finding {
  const { seconds, frameCount } = timelineOf(show)
  const scenes = show.playlist.length
  return {
    json: { seconds, fps: show.fps, frames: frameCount, scenes },
    lines: [
      `Length: ${+seconds.toFixed(3)} s at ${show.fps} fps, in ${scenes} scene${scenes === 1 ? '' : 's'}`,
    ],
  }
}

function music(show: Show): Finding {
  if (!show.music) return { json: { bpm: null, music: null }, lines: [] }
  const { file, seconds = null, bpm = null } = show.music
  const beats = [...(songOf(show)?.beats ?? [])]
  const found = [
    seconds === null ? 'not analysed' : `${seconds} s`,
    bpm ? `${bpm} BPM` : 'no tempo',
  ]
  return {
    json: { bpm, music: { file, seconds, beats } },
    lines: [`Music: ${basename(file)}, ${found.join(', ')}`],
  }
}

async function current(show: Show): Promise<Finding> {
  const power = await runAlone('power', show, new AbortController().signal)
  const [average, peak] = [power.averageMilliamps, power.peakMilliamps].map(Math.round)
  return {
    json: { averageMilliamps: average, peakMilliamps: peak },
    lines: [
      `Current: about ${average} mA on average and ${peak} mA at most, with the board and unlit LEDs, which the limit leaves out`,
    ],
  }
}

/** A show that no board can take is at fault only if it is meant for one. */
async function flash(given: Show): Promise<Finding> {
  const show = { ...given, fps: wholeFps(given.fps) }
  try {
    const { plan } = await withProgress('Checking', (progress) =>
      runAlone('uf2', show, new AbortController().signal, progress),
    )
    const { usedBytes, capacityBytes, shownFps } = plan
    const recordedScenes = plan.scenes.flatMap(({ live }, index) => (live ? [] : [index]))
    const { id } = boardSettingsOf(show)
    const board = { id, usedBytes, capacityBytes, shownFps, recordedScenes }
    return { json: { board }, lines: describePlan(show, plan) }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    const json = { board: { problem: error.message } }
    if (show.board?.id) return { json, lines: [], fault: error.message }
    return { json, lines: [`Not for a board: ${error.message}`] }
  }
}

async function flashing(show: Show): Promise<Finding> {
  const passages = await withProgress(CHECKING, (progress) =>
    reportFlashing(show, new AbortController().signal, progress),
  )
  const lines = describeFlashing(passages)
  if (lines.length === 0)
    lines.push('Flashing: within the limit (live sound and tilt are not checked)')
  return { json: { flashing: passages }, lines }
}

function glyphs(show: Show): Finding {
  const missing = missingGlyphs(show)
  const lines = missing.map(({ scene, layer, characters }) => {
    return `Scene ${scene + 1}, layer ${layer + 1}: the font lacks ${characters.join(' ')}`
  })
  return { json: { missingGlyphs: missing }, lines }
}

function messages(show: Show): Finding {
  const cut = cutMessages(show).map(({ sceneId, seconds }) => {
    return { scene: show.playlist.findIndex(({ id }) => id === sceneId), seconds }
  })
  const lines = cut.map(({ scene, seconds }) => {
    return `Scene ${scene + 1} ends before its message does, which takes ${seconds} s`
  })
  return { json: { cutMessages: cut }, lines }
}

const CHECKS = [length, music, current, flash, flashing, glyphs, messages]

export async function checkCommand(showPath: string, options: CheckOptions): Promise<void> {
  const show = withBoardOptions(await readShowArgument(showPath, options), options)
  const findings: Finding[] = []
  for (const check of CHECKS) findings.push(await check(show))
  if (options.json)
    console.log(JSON.stringify(Object.assign({}, ...findings.map(({ json }) => json))))
  else console.log(findings.flatMap(({ lines }) => lines).join('\n'))
  const fault = findings.find((finding) => finding.fault)?.fault
  if (fault) throw new UserError(fault)
}
