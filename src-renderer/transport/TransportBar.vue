<script setup lang="ts">
import { LightbulbOff, Pause, Play, Repeat1, SkipBack, SkipForward, Sun } from '@lucide/vue'
import CommandButton from '../commands/CommandButton.vue'
import { PERCENT } from '../kit/numbers'
import SliderField from '../kit/SliderField.vue'
import { useStudio } from '../stores/studio'
import ShowScrubber from './ShowScrubber.vue'

const studio = useStudio()

function setBrightness(percent: number): void {
  void studio.edit({ type: 'setOutput', brightness: percent / 100 })
}
</script>

<template>
  <section class="transport panel-head" aria-label="Transport">
    <CommandButton command="previousScene" :icon="SkipBack" />
    <CommandButton
      class="play"
      command="togglePlay"
      look="primary"
      :icon="studio.transport.playing ? Pause : Play"
      :aria-label="studio.transport.playing ? 'Pause' : 'Play'"
    />
    <CommandButton command="nextScene" :icon="SkipForward" />
    <CommandButton command="toggleRepeat" :icon="Repeat1" />
    <ShowScrubber />
    <div class="row brightness" title="Brightness">
      <Sun class="faint" />
      <SliderField
        label="Brightness"
        :value="Math.round(studio.show.output.brightness * 100)"
        :range="PERCENT"
        @change="setBrightness"
        @reset="setBrightness(100)"
      />
    </div>
    <CommandButton command="toggleBlackout" look="plain" :icon="LightbulbOff"
      >Blackout</CommandButton
    >
  </section>
</template>

<style scoped>
.transport {
  gap: 4px;
  height: 48px;
  border-bottom: 1px solid var(--line);
}
.play {
  width: 32px;
  height: 32px;
  border-radius: 50%;
}
.play :deep(svg) {
  fill: currentColor;
}
.brightness {
  flex: 0 1 184px;
  gap: 4px;
  margin-right: 6px;
}
</style>
