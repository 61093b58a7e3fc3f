import { findFlashing } from '@shared/flashing/find'
import { planSoftening } from '@shared/flashing/plan-softening'
import type { BoardOutlook } from '@shared/ipc/state'
import type { Show } from '@shared/show/show'
import { requireScenes } from '../export/formats'
import { estimatePower } from '../export/power-estimate'
import { showToUf2 } from '../export/show-to-uf2'
import { writeExport } from '../export/write-export'
import { readFont } from '../import/font'
import { embedPicture } from '../import/picture/embed'
import { analyseSong, songWithSound, soundOfSong } from '../music/analyse'
import { makeReel } from './make-reel'
import { renderThumbnail } from './render-thumbnail'

function uf2(show: Show, progress: Progress): ReturnType<typeof showToUf2> {
  return showToUf2(requireScenes(show), progress)
}

function boardOutlook(show: Show, progress: Progress): BoardOutlook {
  return { plan: uf2(show, progress).plan, ...estimatePower(show) }
}

/** The heavy work that must stay off the thread that keeps time. */
export const JOBS = {
  flashing: findFlashing,
  softening: planSoftening,
  font: readFont,
  export: writeExport,
  picture: embedPicture,
  reel: makeReel,
  thumbnail: renderThumbnail,
  power: estimatePower,
  song: analyseSong,
  songWithSound,
  sound: soundOfSong,
  uf2,
  boardOutlook,
}

export type JobName = keyof typeof JOBS
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>

/** Takes the share done, 0..1. */
export type Progress = (fraction: number) => void

export interface JobRequest {
  readonly id: number
  readonly name: JobName
  readonly input: unknown
}

export type JobMessage = { readonly id: number } & (
  | { readonly type: 'progress'; readonly fraction: number }
  | { readonly type: 'done'; readonly output: unknown }
  | { readonly type: 'failed'; readonly message: string; readonly isUserError: boolean }
)
