import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { usePlayback } from '../stores/playback'
import { useStudio } from '../stores/studio'
import { fitted, revealing, scrolledTo, snapTarget, zoomed, type Scale } from './scale'

/**
 * What the timeline has in view, and what a drag in it snaps to. Every row, the keyframe lanes
 * among them, is as wide as `scale.width` and has no gutter.
 */
export const useTimelineView = defineStore('timeline-view', () => {
  const studio = useStudio()
  const playback = usePlayback()

  const width = ref(800)
  /** Until the user zooms or scrolls, the whole show is kept in view. */
  const chosen = shallowRef<Scale>()
  const isSnapping = useLocalStorage('snap', true)
  const isFollowing = useLocalStorage('follow', true)
  /** The time that a drag has snapped to, where a line is drawn. Cleared when the drag ends. */
  const guide = ref<number>()

  const beats = computed((): ArrayLike<number> => [])
  const markerTimes = computed(() => (studio.show.markers ?? []).map(({ at }) => at))
  const playhead = computed(() => playback.frame / studio.show.fps)
  const seconds = computed(() => studio.timeline.seconds)
  const scale = computed((): Scale =>
    chosen.value ? { ...chosen.value, width: width.value } : fitted(width.value, seconds.value),
  )

  /** A time in the show, snapped unless Alt is held. */
  function snap(time: number, { altKey }: { altKey: boolean }): number {
    const targets = [markerTimes.value, beats.value, [playhead.value]]
    guide.value = isSnapping.value && !altKey ? snapTarget(scale.value, time, targets) : undefined
    return guide.value ?? time
  }

  function zoom(factor: number, x: number): void {
    chosen.value = zoomed(scale.value, factor, x, seconds.value)
  }

  function scrollTo(startSeconds: number): void {
    chosen.value = scrolledTo(scale.value, startSeconds, seconds.value)
  }

  function reveal(time: number): void {
    if (chosen.value) chosen.value = revealing(scale.value, time, seconds.value)
  }

  return { width, scale, isSnapping, isFollowing, guide, snap, zoom, scrollTo, reveal }
})
