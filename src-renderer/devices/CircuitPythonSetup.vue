<script setup lang="ts">
import { useTimeoutPoll } from '@vueuse/core'
import { call } from '../bridge/bridge'
import { circuitPythonDrives as drives } from './circuitpython-drives'
import CircuitPythonBoard from './CircuitPythonBoard.vue'

const POLL_MILLISECONDS = 1000

useTimeoutPoll(
  async () => {
    const reply = await call('listCircuitPythonDrives', {})
    if (reply.ok) drives.value = reply.value
  },
  POLL_MILLISECONDS,
  { immediateCallback: true },
)
</script>

<template>
  <template v-if="drives.length > 0">
    <h3 class="caption">CircuitPython drives</h3>
    <ul class="stack" aria-label="CircuitPython drives">
      <CircuitPythonBoard v-for="drive in drives" :key="drive.path" :drive />
    </ul>
  </template>
</template>
