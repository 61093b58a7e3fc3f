<script setup lang="ts">
import { Monitor } from '@lucide/vue'
import type { FramebufferInfo } from '@shared/devices/framebuffer'
import { useTimeoutPoll } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { call } from '../bridge/bridge'
import InlineError from '../kit/InlineError.vue'
import PushButton from '../kit/PushButton.vue'
import { useStudio } from '../stores/studio'
import DeviceRow from './DeviceRow.vue'
import { useDeviceCall } from './use-device-call'

const POLL_MILLISECONDS = 2000

const studio = useStudio()
const screens = shallowRef<readonly FramebufferInfo[]>([])
const { error, isBusy, change } = useDeviceCall()

const freeScreens = computed(() =>
  screens.value.filter(({ path }) => !studio.devices.some(({ place }) => place === path)),
)

useTimeoutPoll(
  async () => {
    const reply = await call('listFramebuffers', {})
    if (reply.ok) screens.value = reply.value
  },
  POLL_MILLISECONDS,
  { immediateCallback: true },
)
</script>

<template>
  <template v-if="freeScreens.length > 0">
    <h3 class="caption">Screens</h3>
    <ul class="stack" aria-label="Screens">
      <DeviceRow
        v-for="{ path, name, unusable } in freeScreens"
        :key="path"
        :name
        :detail="unusable ?? `${path} · Shows only while no desktop is on it.`"
      >
        <template #badge><Monitor /></template>
        <template #action>
          <PushButton
            :disabled="isBusy || unusable !== null"
            @click="change('connect', { target: `fb:${path}` })"
            >Connect</PushButton
          >
        </template>
      </DeviceRow>
    </ul>
    <InlineError :message="error" />
  </template>
</template>
