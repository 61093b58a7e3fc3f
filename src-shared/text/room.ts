import { DEFAULT_SCENE, type Scene, type Show } from '../show/show'
import { cutsOff, messageSeconds } from './report'

/**
 * After an edit of layers, lets a scene grow with its message. One that was exactly as long as its
 * message also shrinks with it, down to a new scene's length. Lengths that were chosen for a reason
 * stay: with a song, in beats, or shorter than the message already.
 */
export function withRoomForText(show: Show, before: Show): Show {
  if (show.music || show.playlist.length !== before.playlist.length) return show

  function followed(scene: Scene, old: Scene): Scene {
    if (scene.layers === old.layers || scene.beats !== undefined) return scene
    const [needs, needed] = [messageSeconds(scene, show), messageSeconds(old, before)]
    if (needs === needed || cutsOff(old, needed)) return scene
    const least = old.seconds === needed ? Math.min(needed, DEFAULT_SCENE.seconds) : old.seconds
    const seconds = Math.max(least, needs)
    return seconds === scene.seconds ? scene : { ...scene, seconds }
  }

  const playlist = show.playlist.map((scene, at) => followed(scene, before.playlist[at]))
  return playlist.every((scene, at) => scene === show.playlist[at]) ? show : { ...show, playlist }
}
