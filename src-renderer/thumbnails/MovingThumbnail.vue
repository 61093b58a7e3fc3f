<script setup lang="ts">
import type { Thumbnail } from '@shared/ipc/state'
import { useElementVisibility, watchDebounced } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import LedCanvas from '../drawing/LedCanvas.vue'
import { useStudio } from '../stores/studio'
import { composeAt } from './compose'
import { useThumbnails, type ThumbnailSource } from './thumbnails'

const { layers } = defineProps<{ layers: readonly ThumbnailSource[] }>()

/** Waits out a drag of a parameter. */
const SETTLE_MILLISECONDS = 250

const studio = useStudio()
const thumbnails = useThumbnails()
const canvas = useTemplateRef('canvas')
const isVisible = useElementVisibility(canvas)

let loaded: Thumbnail[] = []
let lastRequest = 0

async function load(): Promise<void> {
  const request = ++lastRequest
  const arrived = isVisible.value ? await Promise.all(layers.map(thumbnails.load)) : []
  if (request !== lastRequest) return
  loaded = arrived.filter((thumbnail) => thumbnail !== undefined)
  draw()
}

function draw(): void {
  if (layers.length === 0)
    return canvas.value?.draw({ rgb: new Uint8Array(studio.layout.leds.length * 3) })
  if (loaded.length !== layers.length) return
  const stack = layers.map((layer, index) => ({ ...layer, thumbnail: loaded[index] }))
  const grid = loaded[0].view === 'grid' ? loaded[0] : undefined
  canvas.value?.draw({ rgb: composeAt(stack, thumbnails.seconds), grid })
}

watch([isVisible, () => studio.layoutKey], load)
watchDebounced(() => layers.map(thumbnails.keyOf).join(), load, { debounce: SETTLE_MILLISECONDS })
watch(() => isVisible.value && thumbnails.seconds, draw)
</script>

<template>
  <LedCanvas ref="canvas" :layout="studio.layout" :margin="0.06" aria-hidden="true" />
</template>
