<script setup lang="ts">
import PreviewPanel from '../preview/PreviewPanel.vue'
import MidiSettings from './MidiSettings.vue'
import { usePerform } from './perform'
import PerformBar from './PerformBar.vue'
import SceneDials from './SceneDials.vue'
import ScenePads from './ScenePads.vue'
import SoundInput from './SoundInput.vue'

const perform = usePerform()
</script>

<template>
  <section class="perform" aria-label="Perform">
    <h2 class="unseen">Perform</h2>
    <div class="stage grow">
      <PreviewPanel class="picture" />
      <PerformBar />
      <ScenePads class="buttons" />
    </div>
    <aside>
      <SoundInput class="first" />
      <MidiSettings />
      <SceneDials v-if="perform.sceneOnShow" :scene="perform.sceneOnShow" />
    </aside>
  </section>
</template>

<style scoped>
.perform {
  display: flex;
  flex: 1;
  min-height: 0;
}
.stage {
  display: flex;
  flex-direction: column;
}
.picture {
  flex: 1;
  min-height: 0;
}
.buttons {
  flex: none;
  max-height: 47%;
}
aside {
  flex: none;
  width: 320px;
  border-left: 1px solid var(--line);
  overflow-y: auto;
}
aside > .first {
  border-top: 0;
}
</style>
