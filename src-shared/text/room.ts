import { DEFAULT_SCENE, type Scene, type Show } from '../show/show'
import { cutsOff, messageSeconds } from './report'

/**
 * After an edit of layers, lets a scene grow with its message. A lone message whose scene was exactly
 * as long also shrinks it, down to a new scene's length. Lengths that were chosen for a reason stay:
 * with a song, in beats, or shorter than the message already. `origin` is the show as it was when the
 * drag or the typing began, so that the steps on the way leave no trace.
 */
export function withRoomForText(show: Show, origin: Show): Show {
  if (show.music || show.playlist.length !== origin.playlist.length) return show

  function secondsFor(scene: Scene, old: Scene): number {
    const [needs, needed] = [messageSeconds(scene, show), messageSeconds(old, origin)]
    if (needs === needed || cutsOff(old, needed)) return old.seconds
    const mayShrink = old.seconds === needed && old.layers.length === 1
    return Math.max(needs, mayShrink ? Math.min(needed, DEFAULT_SCENE.seconds) : old.seconds)
  }

  const playlist = show.playlist.map((scene, at) => {
    const old = origin.playlist[at]
    if (scene.id !== old.id || scene.layers === old.layers || scene.beats !== undefined)
      return scene
    const seconds = secondsFor(scene, old)
    return seconds === scene.seconds ? scene : { ...scene, seconds }
  })
  return playlist.every((scene, at) => scene === show.playlist[at]) ? show : { ...show, playlist }
}
