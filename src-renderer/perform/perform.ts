import { AT_REST, type SwitchId } from '@shared/perform/state'
import type { Id, Scene } from '@shared/show/show'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { call, link, onEvent } from '../bridge/bridge'
import { useNotices } from '../stores/notices'
import { usePlayback } from '../stores/playback'
import { useStudio } from '../stores/studio'

/** The page's copy of main's performance, and whether its view is open. */
export const usePerform = defineStore('perform', () => {
  const studio = useStudio()
  const playback = usePlayback()
  const { attempt } = useNotices()

  const isOpen = ref(false)
  const state = shallowRef(AT_REST)

  /** Not always the one at the playhead, which a song keeps to itself. */
  const sceneOnShow = computed((): Scene | undefined => {
    const { frontId } = state.value
    if (frontId === null) return playback.spanOnShow?.scene
    return studio.show.playlist.find(({ id }) => id === frontId)
  })
  const isOffPlaylist = computed(
    () => state.value.hold || state.value.shuffle || state.value.frontId !== null,
  )

  const cue = (sceneId: Id): void => void attempt('cueScene', { sceneId })
  const press = (id: SwitchId): void => void attempt('pressSwitch', { id })

  /** It fails only with the link, which says so itself, and is asked again when that is back. */
  async function load(): Promise<void> {
    const reply = await call('getPerformance', {})
    if (reply.ok) state.value = reply.value
  }
  onEvent('performance', (next) => (state.value = next))
  watch(link, (now) => now === 'open' && load(), { immediate: true })

  return { isOpen, state, sceneOnShow, isOffPlaylist, cue, press }
})
