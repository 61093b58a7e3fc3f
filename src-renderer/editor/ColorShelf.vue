<script setup lang="ts">
import ColorField from '../kit/ColorField.vue'
import { useBrush } from './brush'

// prettier-ignore
const STOCK = [
  '#ff2020', '#ff8000', '#ffe000', '#30e030', '#00e0d0', '#2070ff', '#9040ff', '#ff30b0',
  '#ffffff', '#ffd9a8', '#ff9c9c', '#a8e8ff', '#a05820', '#107838', '#707070', '#000000',
]

const brush = useBrush()
</script>

<template>
  <div class="stack">
    <h3 class="caption">Colour</h3>
    <div class="row">
      <ColorField label="Drawing colour" :value="brush.color" @change="brush.setColor" />
    </div>
    <template v-for="(colors, name) in { Stock: STOCK, Recent: brush.recent }" :key="name">
      <h3 v-if="name === 'Recent' && colors.length > 0" class="caption">Recent</h3>
      <div class="swatches" role="group" :aria-label="`${name} colours`">
        <button
          v-for="(color, index) in colors"
          :key="color"
          type="button"
          :style="{ background: color }"
          :aria-label="color"
          :title="name === 'Recent' ? `${color} (${index + 1})` : color"
          :aria-pressed="color === brush.color"
          @click="brush.setColor(color)"
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
.swatches {
  display: grid;
  grid-template-columns: repeat(8, 1fr);
  gap: 5px;
}
button {
  aspect-ratio: 1;
  border-radius: 4px;
  box-shadow: inset 0 0 0 1px #ffffff24;
}
button[aria-pressed='true'] {
  box-shadow:
    0 0 0 1px var(--panel),
    0 0 0 3px var(--text);
}
</style>
