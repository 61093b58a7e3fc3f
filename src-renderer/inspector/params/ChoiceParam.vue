<script setup lang="ts">
import type { ChoiceParam } from '@shared/effects/params'
import SelectField from '../../kit/SelectField.vue'

defineProps<{ spec: ChoiceParam; value: string }>()
const emit = defineEmits<{ change: [value: string] }>()
</script>

<template>
  <SelectField
    class="grow"
    :options="spec.options"
    :label="spec.label"
    :value
    @change="emit('change', $event)"
  />
</template>
