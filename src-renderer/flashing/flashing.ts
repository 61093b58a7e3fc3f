import type { Passage } from '@shared/flashing/passage'
import { watchDebounced } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { call } from '../bridge/bridge'
import { formatClock } from '../format'
import { useStudio } from '../stores/studio'

const QUIET_MILLISECONDS = 1500
/** LEDs times frames. A larger show would keep a core busy for long, so it waits to be asked. */
const MOST_WORK_UNASKED = 1e8

/** The passages that flash too often, found again once editing pauses. */
export const useFlashing = defineStore('flashing', () => {
  const studio = useStudio()
  const found = shallowRef<readonly Passage[]>([])
  const isKnown = ref(false)
  const problem = ref('')

  const passages = computed(() =>
    found.value.map(({ firstFrame, endFrame, red }) => {
      const [from, to] = [firstFrame / studio.show.fps, endFrame / studio.show.fps]
      return { from, to, label: `${formatClock(from)} to ${formatClock(to)}${red ? ' (red)' : ''}` }
    }),
  )

  async function check(): Promise<void> {
    const { show } = studio
    const reply = await call('findFlashing', {})
    if (show !== studio.show || (!reply.ok && reply.code === 'cancelled')) return
    found.value = reply.ok ? reply.value : []
    problem.value = reply.ok ? '' : reply.message
    isKnown.value = reply.ok
  }

  watch(
    () => studio.show,
    () => (isKnown.value = false),
  )
  watchDebounced(
    () => studio.show,
    () => {
      const work = studio.layout.leds.length * studio.timeline.frameCount
      if (work > 0 && work <= MOST_WORK_UNASKED) void check()
      else if (!isKnown.value) found.value = []
    },
    { debounce: QUIET_MILLISECONDS, immediate: true },
  )

  return { passages, isKnown, problem, check }
})
