<script setup lang="ts">
import type { PaletteParam } from '@shared/effects/params'
import { PALETTES } from '@shared/palettes/palettes'
import { optionsOf } from '../../kit/options'
import SelectField from '../../kit/SelectField.vue'

defineProps<{ spec: PaletteParam; value: string }>()
const emit = defineEmits<{ change: [value: string] }>()
</script>

<template>
  <SelectField
    class="grow"
    :label="spec.label"
    :value
    :options="optionsOf(PALETTES)"
    @change="emit('change', $event)"
  />
</template>
