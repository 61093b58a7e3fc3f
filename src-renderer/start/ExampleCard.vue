<script setup lang="ts">
import { EXAMPLES, type ExampleId } from '@shared/examples'
import type { Thumbnail } from '@shared/ipc/state'
import type { Layout } from '@shared/layout/layout'
import { resolveLayout } from '@shared/layout/resolve'
import { onMounted, onUnmounted, shallowRef, useTemplateRef, watchPostEffect } from 'vue'
import { call } from '../bridge/bridge'
import LedCanvas from '../drawing/LedCanvas.vue'
import { openExample } from '../files/show-files'
import { useThumbnails } from '../thumbnails/thumbnails'
import StartCard from './StartCard.vue'

const { example } = defineProps<{ example: ExampleId }>()

const SCENES_SHOWN = 3

const clock = useThumbnails()
const canvas = useTemplateRef('canvas')
const layout = shallowRef<Layout>()
const clips = shallowRef<readonly Thumbnail[]>([])
let isMounted = true

// One scene at a time, so that every card has a picture before any has a second.
onMounted(async () => {
  for (let scene = 0; scene < SCENES_SHOWN && isMounted; scene++) {
    const reply = await call('exampleThumbnail', { example, scene })
    if (!reply.ok) return
    layout.value ??= resolveLayout(reply.value.layout)
    clips.value = [...clips.value, reply.value.thumbnail]
  }
})
onUnmounted(() => (isMounted = false))

watchPostEffect(() => {
  const [first] = clips.value
  if (!first) return
  const shown = Math.round(clock.seconds * first.fps)
  const thumbnail = clips.value[Math.floor(shown / first.frameCount) % SCENES_SHOWN] ?? first
  const bytes = thumbnail.rgb.length / thumbnail.frameCount
  const start = (shown % thumbnail.frameCount) * bytes
  const grid = thumbnail.view === 'grid' ? thumbnail : undefined
  canvas.value?.draw({ rgb: thumbnail.rgb.subarray(start, start + bytes), grid })
})
</script>

<template>
  <StartCard
    :name="EXAMPLES[example].name"
    :detail="EXAMPLES[example].hardware"
    @click="openExample(example)"
  >
    <LedCanvas v-if="layout" ref="canvas" class="picture" :layout :margin="0.06" has-glow />
  </StartCard>
</template>

<style scoped>
.picture {
  width: 100%;
  height: 100%;
}
</style>
