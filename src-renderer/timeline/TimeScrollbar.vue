<script setup lang="ts">
import { computed } from 'vue'
import { shareWithin, startDrag } from '../kit/drag'
import { useTimelineView } from './timeline-view'

const view = useTimelineView()

const inView = computed(() => view.width / view.scale.pixelsPerSecond)
const start = computed(() => Math.max(0, view.scale.startSeconds))
const whole = computed(() => Math.max(view.seconds, start.value + inView.value))

function drag(press: PointerEvent): void {
  const track = press.currentTarget as Element
  const [before, seconds] = [view.scale.startSeconds, whole.value]
  const timeAt = (event: PointerEvent): number => shareWithin(track, event).x * seconds
  const grip = press.target === track ? inView.value / 2 : timeAt(press) - before
  startDrag(press, {
    move: (event) => view.scrollTo(timeAt(event) - grip),
    end: (isCancelled) => isCancelled && view.scrollTo(before),
  })
}
</script>

<template>
  <div
    class="scrollbar"
    role="scrollbar"
    tabindex="0"
    aria-label="Part of the show in view"
    aria-controls="tracks"
    aria-orientation="horizontal"
    :aria-valuenow="Math.round((100 * start) / whole)"
    @pointerdown="drag"
    @keydown.left.exact.prevent="view.scrollBy(-view.width / 4)"
    @keydown.right.exact.prevent="view.scrollBy(view.width / 4)"
  >
    <div
      v-if="inView < whole"
      class="thumb"
      :style="{ '--start': `${(100 * start) / whole}%`, width: `${(100 * inView) / whole}%` }"
    />
  </div>
</template>

<style scoped>
.scrollbar {
  position: relative;
  flex: none;
  height: 10px;
  outline-offset: -2px;
  touch-action: none;
}
.thumb {
  position: absolute;
  inset-block: 0;
  left: min(var(--start), 100% - 24px);
  min-width: 24px;
  border: 2px solid var(--well);
  border-radius: 5px;
  background: var(--line-strong);
}
.scrollbar:hover .thumb {
  background: var(--text-faint);
}
</style>
