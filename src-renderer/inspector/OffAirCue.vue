<script setup lang="ts">
import { Repeat } from '@lucide/vue'
import type { Scene } from '@shared/show/show'
import PushButton from '../kit/PushButton.vue'
import { useNotices } from '../stores/notices'
import { usePlayback } from '../stores/playback'

defineProps<{ scene: Scene }>()

const playback = usePlayback()
const { attempt } = useNotices()
</script>

<template>
  <div class="cue row">
    <span v-if="playback.spanOnShow?.scene.id === scene.id" class="grow faint">On show now</span>
    <template v-else>
      <span class="grow away">Another scene is on show</span>
      <PushButton :icon="Repeat" @click="attempt('setTransport', { repeatSceneId: scene.id })"
        >Repeat this</PushButton
      >
    </template>
  </div>
</template>

<style scoped>
/* Always there, so that the controls below never move under the pointer. */
.cue {
  min-height: var(--control-height);
}

.away {
  color: var(--warning);
}
</style>
