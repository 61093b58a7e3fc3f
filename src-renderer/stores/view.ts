import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { nextTick, ref } from 'vue'

/** Controls that other parts of the window send the user to, by element id. */
type Landmark = 'effect-search' | 'current-limit'

/** How the window is arranged. None of it belongs to the show. */
export const useView = defineStore('view', () => {
  /** In CSS pixels. */
  const sizes = useLocalStorage(
    'sizes',
    { library: 272, inspector: 320, playlist: 168, timeline: 306 },
    { mergeDefaults: true },
  )
  const isFlat = useLocalStorage('flat', false)
  const hasGlow = useLocalStorage('glow', true)
  /** The playlist is shown as a timeline rather than as cards. */
  const isTimeline = useLocalStorage('timeline', false)
  const inspectorTab = ref<'scene' | 'show' | 'layout'>('scene')
  /** The start screen stands in for the library and the inspector. */
  const isStarting = ref(false)

  async function goTo(landmark: Landmark): Promise<void> {
    isStarting.value = false
    await nextTick()
    if (landmark === 'current-limit') {
      inspectorTab.value = 'show'
      await new Promise(requestAnimationFrame)
    }
    document.getElementById(landmark)?.querySelector('input')?.focus()
  }

  return { sizes, isFlat, hasGlow, isTimeline, inspectorTab, isStarting, goTo }
})
