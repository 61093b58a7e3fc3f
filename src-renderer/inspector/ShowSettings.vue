<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { LIMITS } from '@shared/show/limits'
import FormRow from '../kit/FormRow.vue'
import FormSection from '../kit/FormSection.vue'
import NumberField from '../kit/NumberField.vue'
import PushButton from '../kit/PushButton.vue'
import SliderField from '../kit/SliderField.vue'
import { EMPTY_SHOW } from '@shared/show/show'
import { useStudio } from '../stores/studio'
import LayoutPicker from './LayoutPicker.vue'

const studio = useStudio()

function set(values: { fps?: number; seed?: number }): void {
  void studio.edit({ type: 'setShow', ...values })
}

const resetRate = (): void => set({ fps: EMPTY_SHOW.fps })
const shuffle = (): void => set({ seed: Math.floor(Math.random() * 100_000) })
</script>

<template>
  <FormSection title="Picture">
    <FormRow
      label="Layout"
      help="Where your LEDs are and how they are wired. Changing it keeps the show."
    >
      <LayoutPicker class="grow" />
    </FormRow>
    <FormRow
      label="Frame rate"
      help="Effects keep their speed at any rate. A lower one fits a longer show on a board."
      :is-changed="studio.show.fps !== EMPTY_SHOW.fps"
      @reset="resetRate"
    >
      <SliderField
        label="Frame rate"
        :value="studio.show.fps"
        :range="{ ...LIMITS.fps, unit: 'fps' }"
        @change="set({ fps: $event })"
        @reset="resetRate"
      />
    </FormRow>
    <FormRow label="Seed" help="The same seed always gives the same sparks, grains and pieces.">
      <NumberField
        class="seed"
        label="Seed"
        :value="studio.show.seed"
        :range="LIMITS.seed"
        @change="set({ seed: $event })"
      />
      <PushButton :icon="Dices" label="Pick a new seed" @click="shuffle" />
    </FormRow>
  </FormSection>
</template>

<style scoped>
.seed {
  flex: 1;
}
</style>
