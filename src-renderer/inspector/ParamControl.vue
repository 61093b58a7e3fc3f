<script setup lang="ts">
import type { ParamSpec, ParamValue } from '@shared/effects/params'
import type { Component } from 'vue'
import DrawingParam from '../editor/DrawingParam.vue'
import FormRow from '../kit/FormRow.vue'
import ChoiceParam from './params/ChoiceParam.vue'
import ColorParam from './params/ColorParam.vue'
import FileParam from './params/FileParam.vue'
import NumberParam from './params/NumberParam.vue'
import PaletteParam from './params/PaletteParam.vue'
import TextParam from './params/TextParam.vue'
import ToggleParam from './params/ToggleParam.vue'

/** Each takes `spec` and `value`, and emits `change`. Its layer is `useSelection().layer`. */
const CONTROLS: Record<ParamSpec['type'], Component> = {
  number: NumberParam,
  color: ColorParam,
  choice: ChoiceParam,
  toggle: ToggleParam,
  text: TextParam,
  palette: PaletteParam,
  file: FileParam,
  asset: FileParam,
}

defineProps<{ spec: ParamSpec; value: ParamValue }>()
/** `null` asks for the default. */
const emit = defineEmits<{ change: [value: ParamValue | null] }>()
</script>

<template>
  <FormRow
    :label="spec.label"
    :help="spec.help"
    :is-changed="value !== spec.default"
    @reset="emit('change', null)"
  >
    <DrawingParam v-if="spec.type === 'asset' && spec.kind === 'drawing'" />
    <component :is="CONTROLS[spec.type]" v-else :spec :value @change="emit('change', $event)" />
  </FormRow>
</template>
