<script setup lang="ts">
import { circuitPythonDrives as drives } from './circuitpython-drives'
import CircuitPythonBoard from './CircuitPythonBoard.vue'
import { useListing } from './use-listing'

useListing('listCircuitPythonDrives', (reply) => {
  if (reply.ok) drives.value = reply.value
})
</script>

<template>
  <template v-if="drives.length > 0">
    <h3 class="caption">CircuitPython drives</h3>
    <ul class="stack" aria-label="CircuitPython drives">
      <CircuitPythonBoard v-for="drive in drives" :key="drive.path" :drive />
    </ul>
  </template>
</template>
