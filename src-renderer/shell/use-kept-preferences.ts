import { useDebounceFn, useEventListener, whenever } from '@vueuse/core'
import { call, link } from '../bridge/bridge'

const SETTLE_MILLISECONDS = 250

/**
 * A browser has separate local storage for each port, and `serve` may get another port each time,
 * so main keeps a copy. `useLocalStorage` both sends and hears the `storage` events used here.
 */
export function useKeptPreferences(): void {
  const keep = useDebounceFn(
    () => call('keepPreferences', { values: { ...localStorage } }),
    SETTLE_MILLISECONDS,
  )

  async function restore(): Promise<void> {
    const reply = await call('getPreferences', {})
    for (const [key, newValue] of Object.entries(reply.ok ? reply.value : {})) {
      if (localStorage.getItem(key) === newValue) continue
      localStorage.setItem(key, newValue)
      dispatchEvent(new StorageEvent('storage', { key, newValue, storageArea: localStorage }))
    }
  }

  whenever(() => link.value === 'open', restore, { immediate: true, once: true })
  useEventListener('storage', keep)
}
