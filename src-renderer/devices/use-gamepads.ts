import { useDocumentVisibility, useEventListener, useIntervalFn } from '@vueuse/core'
import { shallowRef } from 'vue'
import { call } from '../bridge/bridge'
import { GamepadReader } from './gamepad'

const POLL_MILLISECONDS = 16

export const gamepadNames = shallowRef<readonly string[]>([])

function connectedPads(): Gamepad[] {
  // A page that is served over plain HTTP to another computer may have no gamepads at all.
  return navigator.getGamepads?.().filter((pad) => pad !== null) ?? []
}

/** Lets gamepads play the show for as long as the calling component lives. */
export function useGamepads(): void {
  const reader = new GamepadReader()
  const visibility = useDocumentVisibility()

  function poll(): void {
    // A hidden page's readings are frozen, and a button would seem to be held for good.
    const pads = visibility.value === 'visible' ? connectedPads() : []
    for (const event of reader.read(pads, performance.now())) void call('input', { event })
  }
  const { pause, resume } = useIntervalFn(poll, POLL_MILLISECONDS, { immediate: false })

  function follow(): void {
    gamepadNames.value = connectedPads().map(({ id }) => id.replace(/\s*\(.*\)$/, '') || 'Gamepad')
    poll()
    if (gamepadNames.value.length > 0) resume()
    else pause()
  }
  useEventListener(window, ['gamepadconnected', 'gamepaddisconnected'], follow)
  follow()
}
