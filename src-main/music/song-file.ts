import { basename } from 'node:path'
import { withBeatLengths } from '@shared/music/beat-lengths'
import { evenBeats, readBeats, tempoOf, writeBeats } from '@shared/music/beats'
import { MUSIC_LIMITS, type Music } from '@shared/music/music'
import type { Show } from '@shared/show/show'
import { messageOf } from '@shared/user-error'
import { mediaStamp } from '../media/media-file'

type Analyse = (file: string) => Promise<Music>

/** A typed tempo this near to the one found, as a share, takes the beats that were found. */
const SAME_TEMPO = 0.01

export function noPulse({ file }: Music): string {
  return `No steady beat was found in ${basename(file)}. Tap or type its tempo, if it has one`
}

/** What has been found, under what the user has typed or corrected. */
export function completed(given: Music, found: Music): Music {
  const music = { ...found, ...(given.delay !== undefined && { delay: given.delay }) }
  if (given.beats !== undefined) {
    const beats = readBeats(given.beats)
    const bpm = given.bpm ?? (beats.length > 1 ? tempoOf(beats) : NaN)
    const isTempo = bpm >= MUSIC_LIMITS.bpm.min && bpm <= MUSIC_LIMITS.bpm.max
    return { ...music, bpm: isTempo ? bpm : undefined, beats: given.beats }
  }
  const { bpm } = given
  if (bpm === undefined) return music
  if (Math.abs((found.bpm ?? 0) / bpm - 1) < SAME_TEMPO) return { ...music, bpm }
  const [first = 0] = readBeats(found.beats ?? '')
  return { ...music, bpm, beats: writeBeats(evenBeats(bpm, first, found.seconds ?? 0)) }
}

/** Analyses a song that was only named. Whatever is wrong with it, the lights still play. */
export async function withSong(
  show: Show,
  analyse: Analyse,
): Promise<{ show: Show; problem?: string }> {
  if (!show.music) return { show }
  try {
    mediaStamp(show.music.file)
    if (show.music.levels) return { show }
    const music = completed(show.music, await analyse(show.music.file))
    const problem = music.bpm === undefined ? noPulse(music) : undefined
    return { show: withBeatLengths({ ...show, music }), problem }
  } catch (error) {
    return { show, problem: messageOf(error) }
  }
}
