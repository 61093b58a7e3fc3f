<script setup lang="ts">
import { useTimeoutPoll } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { call } from '../bridge/bridge'
import LedCanvas from '../drawing/LedCanvas.vue'
import { tonesOfOutput } from '../drawing/tones'
import { usePlayback } from '../stores/playback'
import { useStudio } from '../stores/studio'

const POLL_MILLISECONDS = 50

const studio = useStudio()
const playback = usePlayback()
const canvas = useTemplateRef('canvas')

useTimeoutPoll(async () => {
  const reply = await call('virtualLeds', {})
  const tones = tonesOfOutput(studio.show.output, studio.layout, playback.meters.limit)
  if (reply.ok) canvas.value?.draw({ rgb: reply.value, tones })
}, POLL_MILLISECONDS)
</script>

<template>
  <LedCanvas
    ref="canvas"
    class="leds"
    role="img"
    aria-label="What the virtual device receives"
    :layout="studio.layout"
    :margin="0.08"
  />
</template>

<style scoped>
.leds {
  height: 124px;
  border-radius: var(--radius);
}
</style>
