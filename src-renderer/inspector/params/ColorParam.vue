<script setup lang="ts">
import type { ColorParam } from '@shared/effects/params'
import ColorField from '../../kit/ColorField.vue'

defineProps<{ spec: ColorParam; value: string }>()
const emit = defineEmits<{ change: [value: string] }>()
</script>

<template>
  <ColorField :label="spec.label" :value @change="emit('change', $event)" />
</template>
