<script setup lang="ts">
import type { ToggleParam } from '@shared/effects/params'
import ToggleSwitch from '../../kit/ToggleSwitch.vue'

defineProps<{ spec: ToggleParam; value: boolean }>()
const emit = defineEmits<{ change: [value: boolean] }>()
</script>

<template>
  <ToggleSwitch :label="spec.label" :value @change="emit('change', $event)" />
</template>
