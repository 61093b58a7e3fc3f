<script setup lang="ts">
import { effectById } from '@shared/effects/catalog'
import { BLENDS, DEFAULT_LAYER, type Layer } from '@shared/show/show'
import { computed } from 'vue'
import FormRow from '../kit/FormRow.vue'
import FormSection from '../kit/FormSection.vue'
import { PERCENT } from '../kit/numbers'
import { optionsOf } from '../kit/options'
import SelectField from '../kit/SelectField.vue'
import SliderField from '../kit/SliderField.vue'
import { useSelection } from '../stores/selection'
import ParamControl from './ParamControl.vue'

const { layer } = defineProps<{ layer: Layer }>()

const selection = useSelection()
const effect = computed(() => effectById(layer.effect))

function set(values: Partial<Pick<Layer, 'blend' | 'opacity'>>): void {
  void selection.editScene({ type: 'setLayer', layerId: layer.id, ...values })
}

const resetOpacity = (): void => set({ opacity: DEFAULT_LAYER.opacity })
</script>

<template>
  <FormSection :title="effect.name">
    <ParamControl
      v-for="(spec, key) in effect.params"
      :key
      :spec
      :value="layer.params[key] ?? spec.default"
      @change="selection.editScene({ type: 'setParam', layerId: layer.id, key, value: $event })"
    />
  </FormSection>
  <FormSection title="Mix">
    <FormRow label="Blend" help="How this layer combines with those below it.">
      <SelectField
        class="grow"
        label="Blend"
        :value="layer.blend"
        :options="optionsOf(BLENDS)"
        @change="set({ blend: $event })"
      />
    </FormRow>
    <FormRow
      label="Opacity"
      help="How strongly this layer shows."
      :is-changed="layer.opacity !== DEFAULT_LAYER.opacity"
      @reset="resetOpacity"
    >
      <SliderField
        label="Opacity"
        :value="Math.round(layer.opacity * 100)"
        :range="PERCENT"
        @change="set({ opacity: $event / 100 })"
        @reset="resetOpacity"
      />
    </FormRow>
  </FormSection>
</template>
