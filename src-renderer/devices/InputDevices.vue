<script setup lang="ts">
import { Gamepad2 } from '@lucide/vue'
import DeviceRow from './DeviceRow.vue'
import { gamepadNames } from './use-gamepads'
</script>

<template>
  <h3 class="caption">Gamepads</h3>
  <ul class="stack" aria-label="Gamepads">
    <DeviceRow
      v-for="(name, index) in gamepadNames"
      :key="index"
      :name
      detail="The left stick tilts and the d-pad moves. A and B turn, Y drops and X taps."
    >
      <template #badge><Gamepad2 /></template>
    </DeviceRow>
    <DeviceRow
      v-if="gamepadNames.length === 0"
      class="vacant"
      name="No gamepad"
      detail="Plug one in and press any of its buttons."
    >
      <template #badge><Gamepad2 /></template>
    </DeviceRow>
  </ul>
</template>
