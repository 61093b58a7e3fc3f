<script setup lang="ts">
import { Layers, Plus } from '@lucide/vue'
import type { EffectDefinition } from '@shared/effects/definition'
import PushButton from '../kit/PushButton.vue'
import { pickUp } from '../stores/dragged'
import { useSelection } from '../stores/selection'
import MovingThumbnail from '../thumbnails/MovingThumbnail.vue'

defineProps<{
  effect: EffectDefinition
  /** Tab stops at one card only, and the arrow keys reach the rest. */
  isTabStop: boolean
}>()

const selection = useSelection()
</script>

<template>
  <li
    class="card"
    draggable="true"
    :data-help="effect.description"
    @dragstart="pickUp($event, { type: 'effect', effect: effect.id })"
  >
    <button
      type="button"
      class="main"
      :aria-label="`Add ${effect.name} as a scene`"
      :aria-description="effect.description"
      title="Add as a scene"
      :tabindex="isTabStop ? 0 : -1"
      @click="selection.addScene(effect.id)"
    >
      <MovingThumbnail class="thumbnail" :source="effect.id" />
      <span class="name clip">{{ effect.name }}</span>
      <Plus class="plus" />
    </button>
    <PushButton
      v-if="selection.scene"
      class="as-layer"
      :icon="Layers"
      :tabindex="isTabStop ? 0 : -1"
      :label="`Add ${effect.name} as a layer`"
      @click="selection.addLayer(effect.id)"
    />
  </li>
</template>

<style scoped>
.card {
  position: relative;
  min-width: 0;
}
.main {
  display: block;
  width: 100%;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--raised);
  text-align: left;
  scroll-margin: 28px;
}
.card:hover .main {
  border-color: #5a5a64;
}
.thumbnail {
  aspect-ratio: 8 / 5;
}
.name {
  display: block;
  padding: 5px 8px;
  font-size: 12px;
  font-weight: 500;
}
.plus {
  position: absolute;
  right: 2px;
  bottom: 2px;
  box-sizing: content-box;
  padding: 5px 4px;
  border-radius: var(--radius);
  background: var(--raised);
  color: var(--ember-bright);
}
.as-layer {
  position: absolute;
  top: 4px;
  right: 4px;
}
.plus,
.as-layer {
  opacity: 0;
}
.main:is(:hover, :focus-visible) .plus,
.card:is(:hover, :has(:focus-visible)) .as-layer {
  opacity: 1;
}
</style>
