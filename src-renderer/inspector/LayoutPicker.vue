<script setup lang="ts">
import { LIMITS } from '@shared/show/limits'
import { computed, ref, watch } from 'vue'
import NumberField from '../kit/NumberField.vue'
import SelectField from '../kit/SelectField.vue'
import { useStudio } from '../stores/studio'
import { choiceOf, layoutChoices, OTHER_SIZE } from './layout-choices'

const studio = useStudio()

/** Asking for another size changes nothing until a size is typed. */
const wantsOtherSize = ref(false)
const choice = computed(() => (wantsOtherSize.value ? OTHER_SIZE : choiceOf(studio.show.layout)))

/** The fields stay while sizes are typed, even if one happens to be in the list. */
let typedSize = ''
watch(
  () => studio.layoutKey,
  () => (wantsOtherSize.value = studio.show.layout === typedSize),
)

function choose(id: string): void {
  wantsOtherSize.value = id === OTHER_SIZE
  typedSize = ''
  if (id !== OTHER_SIZE && id !== choiceOf(studio.show.layout))
    void studio.edit({ type: 'setShow', layout: id })
}

function resize(width: number, height: number): void {
  typedSize = `${width}x${height}`
  void studio.edit({ type: 'setShow', layout: typedSize })
}
</script>

<template>
  <div class="row picker">
    <SelectField
      class="list"
      label="Layout"
      :value="choice"
      :options="layoutChoices(studio.show.layout)"
      @change="choose"
    />
    <div v-if="choice === OTHER_SIZE" class="row">
      <NumberField
        label="Width"
        :value="studio.layout.width"
        :range="LIMITS.side"
        @change="resize($event, studio.layout.height)"
      />
      <span class="faint">×</span>
      <NumberField
        label="Height"
        :value="studio.layout.height"
        :range="LIMITS.side"
        @change="resize(studio.layout.width, $event)"
      />
    </div>
  </div>
</template>

<style scoped>
.picker {
  min-width: 0;
}
.list {
  flex: 1 1 190px;
}
</style>
