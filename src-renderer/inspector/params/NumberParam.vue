<script setup lang="ts">
import type { NumberParam } from '@shared/effects/params'
import SliderField from '../../kit/SliderField.vue'

defineProps<{ spec: NumberParam; value: number }>()
const emit = defineEmits<{ change: [value: number | null] }>()
</script>

<template>
  <SliderField
    :label="spec.label"
    :value
    :range="spec"
    @change="emit('change', $event)"
    @reset="emit('change', null)"
  />
</template>
