<script setup lang="ts">
import { Check, Zap } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { call } from '../bridge/bridge'
import { formatList } from '../format'
import InlineError from '../kit/InlineError.vue'
import PushButton from '../kit/PushButton.vue'
import { useStudio } from '../stores/studio'
import { useFlashing } from './flashing'

const emit = defineEmits<{ softened: [] }>()

const MOST_LISTED = 3

const studio = useStudio()
const flashing = useFlashing()
const isSoftening = ref(false)
const softened = ref('')
const error = ref('')

const times = computed(() =>
  formatList(
    flashing.passages.map(({ label }) => label),
    MOST_LISTED,
  ),
)

async function soften(): Promise<void> {
  if (isSoftening.value) return
  isSoftening.value = true
  const reply = await call('softenFlashing', {})
  isSoftening.value = false
  error.value = reply.ok || reply.code === 'cancelled' ? '' : reply.message
  if (!reply.ok) return
  const numbers = reply.value.map((at) => at + 1)
  softened.value =
    numbers.length > 0
      ? `scene${numbers.length > 1 ? 's' : ''} ${formatList(numbers, MOST_LISTED)}`
      : ''
  emit('softened')
}

watch(() => studio.show, flashing.check, { immediate: true })
</script>

<template>
  <div class="stack" aria-live="polite">
    <InlineError v-if="flashing.problem" :message="`Flashing is unchecked: ${flashing.problem}`" />
    <p v-else-if="!flashing.isKnown" class="faint">Checking for flashing…</p>
    <div v-else-if="times" class="row warning-box">
      <Zap />
      <p class="grow">
        <strong>More than three flashes a second can cause seizures.</strong>
        Found at <span class="digits">{{ times }}</span>.
      </p>
      <PushButton @click="soften">{{ isSoftening ? 'Softening…' : 'Soften' }}</PushButton>
    </div>
    <p v-else class="row faint">
      <Check class="good" />
      <template v-if="softened">Softened {{ softened }}. </template>
      No flashing over the limit. Live sound and tilt are not checked.
    </p>
    <InlineError :message="error" />
  </div>
</template>

<style scoped>
.good {
  color: var(--good);
}
strong {
  font-weight: 600;
}
</style>
