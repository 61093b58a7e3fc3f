<script setup lang="ts">
import type { ParamSpec, ParamValue } from '@shared/effects/params'
import ColorField from '../kit/ColorField.vue'
import FormRow from '../kit/FormRow.vue'
import SelectField from '../kit/SelectField.vue'
import SliderField from '../kit/SliderField.vue'
import ToggleSwitch from '../kit/ToggleSwitch.vue'

defineProps<{ spec: ParamSpec; value: ParamValue }>()
/** `null` asks for the default. */
const emit = defineEmits<{ change: [value: ParamValue | null] }>()

const change = (value: ParamValue | null): void => emit('change', value)
</script>

<template>
  <FormRow
    :label="spec.label"
    :help="spec.help"
    :is-changed="value !== spec.default"
    @reset="change(null)"
  >
    <SliderField
      v-if="spec.type === 'number'"
      :label="spec.label"
      :value="Number(value)"
      :range="spec"
      @change="change"
      @reset="change(null)"
    />
    <ColorField
      v-else-if="spec.type === 'color'"
      :label="spec.label"
      :value="String(value)"
      @change="change"
    />
    <SelectField
      v-else-if="spec.type === 'choice'"
      class="grow"
      :label="spec.label"
      :value="String(value)"
      :options="spec.options"
      @change="change"
    />
    <ToggleSwitch v-else :label="spec.label" :value="value === true" @change="change" />
  </FormRow>
</template>
