<script setup lang="ts">
import { effectById } from '@shared/effects/catalog'
import { dialsOf } from '@shared/perform/controls'
import type { Scene } from '@shared/show/show'
import FormRow from '../kit/FormRow.vue'
import FormSection from '../kit/FormSection.vue'
import SliderField from '../kit/SliderField.vue'
import { useStudio } from '../stores/studio'
import MidiLearnable from './MidiLearnable.vue'

defineProps<{ scene: Scene }>()

const studio = useStudio()
</script>

<template>
  <FormSection
    v-for="layer in scene.layers.toReversed()"
    :key="layer.id"
    :title="effectById(layer.effect).name"
  >
    <MidiLearnable v-for="dial in dialsOf(scene, layer)" :key="dial.label" :target="dial.target">
      <FormRow :label="dial.label">
        <span v-if="dial.value === null" class="faint">Animated</span>
        <SliderField
          v-else
          :label="dial.label"
          :value="dial.value"
          :range="dial.range"
          @change="studio.edit(dial.edit($event))"
        />
      </FormRow>
    </MidiLearnable>
  </FormSection>
</template>
