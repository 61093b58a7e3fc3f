<script setup lang="ts">
import { sceneTitle } from '@shared/show/labels'
import { useSelection } from '../stores/selection'
import { useStudio } from '../stores/studio'

const studio = useStudio()
const selection = useSelection()
</script>

<template>
  <div class="marks">
    <div
      v-for="{ scene, frameCount, transitionFrames } in studio.timeline.spans"
      :key="scene.id"
      class="mark"
      :class="{ selected: scene.id === selection.scene?.id }"
      :style="{ flexGrow: frameCount, '--transition': `${(transitionFrames / frameCount) * 100}%` }"
      :title="sceneTitle(scene)"
    />
  </div>
</template>

<style scoped>
.marks {
  display: flex;
  height: 100%;
  overflow: hidden;
  border-radius: 3px;
  background: var(--raised);
}
.mark {
  --tone: #4a4a53;
  flex-basis: 0;
  background: linear-gradient(90deg, var(--raised), var(--tone) var(--transition));
}
.mark + .mark {
  box-shadow: inset 2px 0 var(--panel);
}
.selected {
  --tone: #b85d2f;
}
</style>
