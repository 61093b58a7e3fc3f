<script setup lang="ts">
import { Info, TriangleAlert, X } from '@lucide/vue'
import { useElementHover, useFocusWithin, useTimeoutFn, useWindowFocus } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import PushButton from '../kit/PushButton.vue'
import { useDialogs } from '../stores/dialogs'
import type { Notice } from '../stores/notices'

const { notice } = defineProps<{ notice: Notice }>()
const emit = defineEmits<{ dismiss: [] }>()

const MILLISECONDS = { info: 8000, error: 15_000 }

const card = useTemplateRef('card')
const isPointedAt = useElementHover(card)
const { focused } = useFocusWithin(card)
const isWindowInFront = useWindowFocus()
const dialogs = useDialogs()
const expiry = useTimeoutFn(
  () => emit('dismiss'),
  () => MILLISECONDS[notice.kind],
)

// It waits while it is being read, and while it may not have been seen.
watch(
  [
    () => isPointedAt.value || focused.value || !isWindowInFront.value || dialogs.open,
    () => notice,
  ],
  ([isHeld]) => (isHeld ? expiry.stop() : expiry.start()),
  { immediate: true },
)
</script>

<template>
  <div
    ref="card"
    class="notice row"
    :class="notice.kind"
    :role="notice.kind === 'error' ? 'alert' : 'status'"
  >
    <component :is="notice.kind === 'error' ? TriangleAlert : Info" class="sign" />
    <p class="grow">{{ notice.text }}</p>
    <PushButton look="quiet" :icon="X" label="Dismiss" @click="emit('dismiss')" />
  </div>
</template>

<style scoped>
.notice {
  gap: 10px;
  padding: 8px 6px 8px 12px;
  border-radius: 8px;
  background: var(--raised);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
  user-select: text;
}
.sign {
  color: var(--ember-bright);
}
.error .sign {
  color: var(--danger);
}
</style>
