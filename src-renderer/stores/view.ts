import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref } from 'vue'

/** Controls that other parts of the window send the user to, by element id. */
export type Landmark = 'effect-search' | 'current-limit'

/** How the window is arranged. None of it belongs to the show. */
export const useView = defineStore('view', () => {
  /** In CSS pixels. */
  const sizes = useLocalStorage(
    'sizes',
    { library: 272, inspector: 320, playlist: 168 },
    { mergeDefaults: true },
  )
  const isFlat = useLocalStorage('flat', false)
  const hasGlow = useLocalStorage('glow', true)
  const inspectorTab = ref<'scene' | 'show' | 'layout'>('scene')

  async function goTo(landmark: Landmark): Promise<void> {
    if (landmark === 'current-limit') {
      inspectorTab.value = 'show'
      await new Promise(requestAnimationFrame)
    }
    document.getElementById(landmark)?.querySelector('input')?.focus()
  }

  return { sizes, isFlat, hasGlow, inspectorTab, goTo }
})
