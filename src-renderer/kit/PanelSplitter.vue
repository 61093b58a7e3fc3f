<script setup lang="ts">
import { startDrag } from './drag'
import { snap } from './numbers'

const { side, min, max } = defineProps<{
  label: string
  /** Where the panel that it sizes lies. */
  side: 'left' | 'right' | 'below'
  min: number
  max: number
}>()
/** In CSS pixels. */
const size = defineModel<number>({ required: true })

const KEY_PIXELS = 16
const direction = side === 'left' ? 1 : -1
const along = (event: PointerEvent): number => (side === 'below' ? event.clientY : event.clientX)

function drag(press: PointerEvent): void {
  const before = size.value
  startDrag(press, {
    move: (event) =>
      (size.value = snap(before + direction * (along(event) - along(press)), { min, max })),
    end: (isCancelled) => isCancelled && (size.value = before),
  })
}

function nudge(steps: number): void {
  size.value = snap(size.value + direction * steps * KEY_PIXELS, { min, max })
}
</script>

<template>
  <div
    class="splitter"
    role="separator"
    tabindex="0"
    :aria-label="label"
    :aria-orientation="side === 'below' ? 'horizontal' : 'vertical'"
    :aria-valuemin="min"
    :aria-valuemax="max"
    :aria-valuenow="size"
    @pointerdown="drag"
    @keydown.left.up.prevent="nudge(-1)"
    @keydown.right.down.prevent="nudge(1)"
  />
</template>

<style scoped>
.splitter {
  position: relative;
  z-index: 2;
  flex: 0 0 1px;
  outline: 0;
  background: var(--line);
  cursor: col-resize;
  touch-action: none;
}
.splitter[aria-orientation='horizontal'] {
  cursor: row-resize;
}
.splitter::after {
  content: '';
  position: absolute;
  inset: -3px;
}
.splitter:is(:hover, :active, :focus-visible) {
  background: var(--ember);
  box-shadow: 0 0 0 0.5px var(--ember);
}
</style>
