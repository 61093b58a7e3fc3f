import type { Payload } from '@shared/ipc/contract'
import { ref, type Ref } from 'vue'
import { call } from '../bridge/bridge'

type Action = 'connect' | 'disconnect' | 'setDevicePart'

/** A change to the devices, whose failure is shown beside the control that asked for it. */
export function useDeviceCall(): {
  error: Ref<string>
  isBusy: Ref<boolean>
  change: <Name extends Action>(action: Name, payload: Payload<Name>) => Promise<boolean>
} {
  const error = ref('')
  const isBusy = ref(false)
  return {
    error,
    isBusy,
    async change(action, payload) {
      isBusy.value = true
      const reply = await call(action, payload)
      isBusy.value = false
      error.value = reply.ok ? '' : reply.message
      return reply.ok
    },
  }
}
