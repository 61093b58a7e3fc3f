<script setup lang="ts">
import { MonitorPlay, Usb } from '@lucide/vue'
import type { PortInfo } from '@shared/ipc/state'
import { useLocalStorage, useTimeoutPoll } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import { call } from '../bridge/bridge'
import { formatRate } from '../format'
import InlineError from '../kit/InlineError.vue'
import ModalDialog from '../kit/ModalDialog.vue'
import PushButton from '../kit/PushButton.vue'
import SelectField from '../kit/SelectField.vue'
import { useStudio } from '../stores/studio'
import {
  BAUD_RATES,
  highestFrameRate,
  isTargetOnPort,
  serialTarget,
  VIRTUAL_TARGET,
} from './adalight'
import ConnectedDevice from './ConnectedDevice.vue'
import DeviceRow from './DeviceRow.vue'

const POLL_MILLISECONDS = 1000
const BAUD_OPTIONS = BAUD_RATES.map((id) => ({ id, label: id.toLocaleString('en-GB') }))

const studio = useStudio()

const ports = shallowRef<readonly PortInfo[]>()
const listingError = ref('')
const typedPath = ref('')
const baud = useLocalStorage('baud', BAUD_RATES[0])
const error = ref('')
const isBusy = ref(false)

const freePorts = computed(() =>
  ports.value?.filter(
    ({ path }) => !studio.devices.some(({ target }) => isTargetOnPort(target, path)),
  ),
)
const hasVirtual = computed(() => studio.devices.some(({ target }) => target === VIRTUAL_TARGET))
const highestRate = computed(() => highestFrameRate(baud.value, studio.layout.leds.length))

useTimeoutPoll(
  async () => {
    const reply = await call('listPorts', {})
    ports.value = reply.ok ? reply.value : []
    listingError.value = reply.ok ? '' : reply.message
  },
  POLL_MILLISECONDS,
  { immediateCallback: true },
)

async function change(action: 'connect' | 'disconnect', target: string): Promise<boolean> {
  isBusy.value = true
  const reply = await call(action, { target })
  isBusy.value = false
  error.value = reply.ok ? '' : reply.message
  return reply.ok
}

async function connectTyped(): Promise<void> {
  if (await change('connect', serialTarget(typedPath.value.trim(), baud.value)))
    typedPath.value = ''
}
</script>

<template>
  <ModalDialog title="Devices" :width="520">
    <template v-if="studio.devices.length > 0">
      <h3 class="caption">Live</h3>
      <ul class="stack" aria-label="Connected devices">
        <ConnectedDevice
          v-for="device in studio.devices"
          :key="device.target"
          :device
          @disconnect="change('disconnect', device.target)"
        />
      </ul>
    </template>

    <h3 class="caption">Available</h3>
    <ul class="stack" aria-label="Available devices">
      <DeviceRow
        v-for="port in freePorts"
        :key="port.path"
        :name="port.name"
        :detail="port.unusable ? `${port.path} · ${port.unusable}` : port.path"
      >
        <template #badge><Usb /></template>
        <template #action>
          <PushButton
            :disabled="isBusy || port.unusable !== null"
            @click="change('connect', serialTarget(port.path, baud))"
            >Connect</PushButton
          >
        </template>
      </DeviceRow>
      <DeviceRow
        v-if="freePorts?.length === 0"
        class="vacant"
        :name="ports?.length ? 'No other serial ports' : 'No serial ports found'"
        :detail="listingError || 'Plug in a board that speaks Adalight, and it appears here.'"
      >
        <template #badge><Usb /></template>
      </DeviceRow>
      <DeviceRow
        v-if="!hasVirtual"
        name="Virtual device"
        detail="Decodes the stream and shows it here, with no hardware."
      >
        <template #badge><MonitorPlay /></template>
        <template #action
          ><PushButton :disabled="isBusy" @click="change('connect', VIRTUAL_TARGET)"
            >Connect</PushButton
          ></template
        >
      </DeviceRow>
    </ul>

    <form class="row" aria-label="Typed port" @submit.prevent="connectTyped">
      <span class="label">Other port</span>
      <input
        v-model="typedPath"
        class="field grow"
        aria-label="Port path"
        placeholder="/dev/ttyUSB0 or COM3"
        spellcheck="false"
        autofocus
      />
      <PushButton type="submit" :disabled="isBusy || !typedPath.trim()">Connect</PushButton>
    </form>
    <div class="row">
      <span class="label">Baud rate</span>
      <SelectField
        label="Baud rate"
        :value="baud"
        :options="BAUD_OPTIONS"
        @change="baud = $event"
      />
      <span class="grow" :class="highestRate < studio.show.fps / 2 ? 'slow' : 'faint'">
        Up to {{ formatRate(highestRate < 10 ? highestRate : Math.floor(highestRate)) }} on this
        layout; the show has {{ studio.show.fps }}.
      </span>
    </div>
    <InlineError :message="error" />
  </ModalDialog>
</template>

<style scoped>
.label {
  width: 68px;
  color: var(--text-soft);
}
.slow {
  color: var(--warning);
}
</style>
