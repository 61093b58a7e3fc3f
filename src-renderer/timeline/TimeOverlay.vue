<script setup lang="ts">
import { clamp } from '@vueuse/core'
import { computed } from 'vue'
import FlashMarks from '../flashing/FlashMarks.vue'
import { formatClock } from '../format'
import { useStudio } from '../stores/studio'
import { xOf } from './scale'
import { useTimelineView } from './timeline-view'

const studio = useStudio()
const view = useTimelineView()

const OUTSIDE_PIXELS = 20
const place = (seconds: number): number =>
  clamp(xOf(view.scale, seconds), -OUTSIDE_PIXELS, view.width + OUTSIDE_PIXELS)

const loop = computed(() => {
  const range = studio.transport.loopRange
  if (!range) return undefined
  const [from, to] = [range.firstFrame / studio.show.fps, range.endFrame / studio.show.fps]
  return {
    label: `Loop from ${formatClock(from)} to ${formatClock(to)}`,
    style: { left: `${place(from)}px`, width: `${place(to) - place(from)}px` },
  }
})
</script>

<template>
  <div class="overlay">
    <FlashMarks class="flashes" :place="(at) => `${place(at)}px`" />
    <div v-if="loop" class="loop" role="img" :aria-label="loop.label" :style="loop.style" />
    <div
      v-if="view.guide !== undefined"
      class="guide"
      :style="{ translate: `${place(view.guide)}px` }"
    />
    <div class="playhead" :style="{ translate: `${place(view.playhead)}px` }" />
  </div>
</template>

<style scoped>
.overlay,
.overlay > * {
  position: absolute;
  inset: 0;
}
.overlay {
  z-index: 3;
  contain: strict;
  pointer-events: none;
}
.overlay > .flashes {
  top: 18px;
}
.loop {
  border: solid #ff7d3b99;
  border-width: 0 1px;
  background: linear-gradient(var(--ember) 3px, #ff7d3b2b 0 22px, #ff7d3b0d 0);
}
.guide,
.playhead {
  width: 1px;
}
.guide {
  background: var(--warning);
  box-shadow: 0 0 4px var(--warning);
}
.playhead {
  background: var(--text);
  box-shadow: 0 0 0 1px #0006;
  will-change: translate;
}
.playhead::before {
  content: '';
  position: absolute;
  left: -5px;
  width: 11px;
  height: 11px;
  background: inherit;
  clip-path: polygon(0 0, 100% 0, 100% 50%, 50% 100%, 0 50%);
}
</style>
