import { LIMITS } from '../show/limits'
import type { Scene, Show } from '../show/show'
import { BeatGrid, tempoOf } from './beats'
import { MUSIC_LIMITS } from './music'
import { beatsOf } from './song'

/** What lengths in beats go by while the show has no tempo. */
const STAND_IN_BPM = 120
/** A scene that is trimmed to within this many seconds of a beat stays in beats. */
const ON_BEAT = 0.002

export function gridOf({ music }: Pick<Show, 'music'>): BeatGrid {
  const beats = music ? beatsOf(music) : []
  if (beats.length === 0) return new BeatGrid([0], STAND_IN_BPM)
  return new BeatGrid(beats, music?.bpm ?? (beats.length > 1 ? tempoOf(beats) : STAND_IN_BPM))
}

export function inSeconds(scene: Scene): Scene {
  const plain = { ...scene }
  delete plain.beats
  return plain
}

/**
 * Gives each scene that is counted in beats the seconds that end it on its beat. One whose seconds
 * an edit has changed since `before` keeps them, and stays in beats only if they end on one.
 */
export function withBeatLengths(show: Show, before?: Show): Show {
  if (!show.playlist.some(({ beats }) => beats !== undefined)) return show
  const earlier = new Map(before?.playlist.map((scene) => [scene.id, scene]))
  return reconciled(show, (scene) => {
    const old = earlier.get(scene.id)
    return old?.beats !== undefined && old.beats === scene.beats && old.seconds !== scene.seconds
  })
}

/** Leaves every cut where it is, and counts the scenes that are in beats again. */
export function recounted(show: Show): Show {
  return reconciled(show, ({ beats }) => beats !== undefined)
}

function reconciled(show: Show, keepsSeconds: (scene: Scene) => boolean): Show {
  const grid = gridOf(show)
  let micros = 0
  let endBeat: number | undefined

  function trimmed(scene: Scene, from: number): Scene {
    const end = micros / 1e6 + scene.seconds
    const beats = Math.round(grid.beatAt(end)) - from
    const isOnBeat = beats > 0 && Math.abs(grid.secondsAt(from + beats) - end) < ON_BEAT
    return isOnBeat && beats <= MUSIC_LIMITS.sceneBeats.max ? { ...scene, beats } : inSeconds(scene)
  }

  function timed(given: Scene): Scene {
    const from = endBeat ?? grid.startBeat(micros / 1e6)
    const scene = keepsSeconds(given) ? trimmed(given, from) : given
    endBeat = scene.beats === undefined ? undefined : from + scene.beats
    if (endBeat === undefined) return scene
    const { min, max } = LIMITS.sceneSeconds
    const exact = (Math.round(grid.secondsAt(endBeat) * 1e6) - micros) / 1e6
    const seconds = Math.min(max, Math.max(min, exact))
    return seconds === scene.seconds ? scene : { ...scene, seconds }
  }

  const playlist = show.playlist.map((given) => {
    const scene = timed(given)
    micros += Math.round(scene.seconds * 1e6)
    return scene
  })
  return playlist.every((scene, at) => scene === show.playlist[at]) ? show : { ...show, playlist }
}
