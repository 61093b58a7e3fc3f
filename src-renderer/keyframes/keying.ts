import type { Animated } from '@shared/animation'
import { clamp } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { usePerform } from '../perform/perform'
import { useNotices } from '../stores/notices'
import { usePlayback } from '../stores/playback'
import { useSelection } from '../stores/selection'
import { useStudio } from '../stores/studio'
import type { SceneClock } from './keys'
import { editOf, type Track } from './tracks'

/** The playhead as the selected scene's keys see it. */
export const useKeying = defineStore('keying', () => {
  const studio = useStudio()
  const playback = usePlayback()
  const selection = useSelection()
  const perform = usePerform()
  const { attempt } = useNotices()

  const span = computed(() =>
    studio.timeline.spans.find(({ scene }) => scene.id === selection.scene?.id),
  )
  const clock = computed((): SceneClock => {
    return { fps: studio.show.fps, frameCount: span.value?.frameCount ?? 1 }
  })
  /** While another scene is on show, or the playhead is the song's alone, this one rests at its start. */
  const frame = computed(() =>
    span.value && playback.spanOnShow === span.value && !perform.isOverSong
      ? (playback.frame % studio.timeline.frameCount) - span.value.firstFrame
      : 0,
  )

  /** Pauses there: a running playhead would leave a trail of keys behind a dragged slider. */
  function stopAt(sceneFrame: number): void {
    if (!span.value) return
    const { playing, repeatSceneId } = studio.transport
    const { scene, firstFrame, frameCount } = span.value
    const target = firstFrame + clamp(sceneFrame, 0, frameCount - 1)
    if (playing) void attempt('setTransport', { playing: false })
    if (repeatSceneId !== null && repeatSceneId !== scene.id)
      void attempt('setTransport', { repeatSceneId: scene.id })
    if (playing || target !== playback.frame) playback.seek(target)
  }

  /** For selecting or changing a key, which must not disturb a song that is being performed to. */
  function reveal(sceneFrame: number): void {
    if (!perform.isOverSong) stopAt(sceneFrame)
  }

  /** Unlike other edits of a scene it leaves the playhead alone, even within the transition. */
  async function set(track: Track, value: Animated): Promise<void> {
    await studio.edit(editOf(track, value))
  }

  return { clock, frame, stopAt, reveal, set }
})
