<script setup lang="ts">
import type { DeviceState } from '@shared/ipc/state'
import { formatRate } from '../format'
import InlineError from '../kit/InlineError.vue'
import PushButton from '../kit/PushButton.vue'
import StatusDot from '../kit/StatusDot.vue'
import { VIRTUAL_TARGET } from './adalight'
import DeviceRow from './DeviceRow.vue'
import VirtualLeds from './VirtualLeds.vue'

defineProps<{ device: DeviceState }>()
const emit = defineEmits<{ disconnect: [] }>()

const STATUS_LABELS = { connected: 'Connected', reconnecting: 'Reconnecting' }
</script>

<template>
  <DeviceRow
    class="figures"
    :name="device.name"
    :detail="`${STATUS_LABELS[device.status]} · ${formatRate(device.fps)} · ${device.droppedFrames.toLocaleString('en-GB')} dropped`"
  >
    <template #badge
      ><StatusDot :tone="device.status === 'connected' ? 'good' : 'warning'"
    /></template>
    <template #action><PushButton @click="emit('disconnect')">Disconnect</PushButton></template>
    <InlineError :message="device.problem" />
    <VirtualLeds v-if="device.target === VIRTUAL_TARGET" />
  </DeviceRow>
</template>

<style scoped>
.figures {
  font-variant-numeric: tabular-nums;
}
</style>
