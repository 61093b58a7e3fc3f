<script setup lang="ts">
import { useDevicePixelRatio } from '@vueuse/core'
import { useTemplateRef, watchPostEffect } from 'vue'
import { useTimelineView } from './timeline-view'

const { height, paint } = defineProps<{
  height: number
  /** Draws in CSS pixels, and is called again whenever something that it read changes. */
  paint: (context: CanvasRenderingContext2D) => void
}>()

const view = useTimelineView()
const canvas = useTemplateRef('canvas')
const { pixelRatio } = useDevicePixelRatio()

watchPostEffect(() => {
  const context = canvas.value?.getContext('2d')
  if (!context) return
  const [across, down] = [view.width, height].map((size) => Math.round(size * pixelRatio.value))
  if (context.canvas.width !== across) context.canvas.width = across
  if (context.canvas.height !== down) context.canvas.height = down
  context.reset()
  context.scale(pixelRatio.value, pixelRatio.value)
  context.font = '10.5px "Inter Variable", system-ui, sans-serif'
  paint(context)
})
</script>

<template>
  <canvas
    ref="canvas"
    aria-hidden="true"
    :style="{ width: `${view.width}px`, height: `${height}px` }"
  />
</template>

<style scoped>
canvas {
  display: block;
}
</style>
