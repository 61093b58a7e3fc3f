import type { PreviewFrame } from '@shared/ipc/state'
import { watch } from 'vue'
import { call, link } from '../bridge/bridge'

const NO_FRAME_YET = -1

/** Pulls one frame at a time, and no faster than the screen can show them. */
export function useFrames(
  view: () => PreviewFrame['view'],
  show: (frame: PreviewFrame) => void,
): void {
  watch(
    [view, link],
    async ([wanted, state], _before, onCleanup) => {
      let isCurrent = state === 'open'
      let after = NO_FRAME_YET
      onCleanup(() => (isCurrent = false))
      while (isCurrent) {
        const reply = await call('nextFrame', { after, view: wanted })
        if (reply.ok && isCurrent) {
          after = reply.value.sequence
          show(reply.value)
        }
        await new Promise(requestAnimationFrame)
      }
    },
    { immediate: true },
  )
}
