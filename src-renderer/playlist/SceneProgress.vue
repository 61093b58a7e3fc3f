<script setup lang="ts">
import type { Span } from '@shared/show/timeline'
import { usePlayback } from '../stores/playback'

/** With no span the bar is full. */
defineProps<{ span: Span | undefined }>()

const playback = usePlayback()
</script>

<template>
  <div
    class="progress"
    :style="span && { scale: `${(playback.frame - span.firstFrame + 1) / span.frameCount} 1` }"
  />
</template>

<style scoped>
.progress {
  height: 100%;
  background: var(--ember);
  transform-origin: left;
}
</style>
