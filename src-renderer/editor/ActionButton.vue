<script setup lang="ts">
import { computed } from 'vue'
import { keysLabel } from '../commands/keys'
import PushButton from '../kit/PushButton.vue'
import { ACTIONS, type ActionId } from './actions'

const { action } = defineProps<{ action: ActionId; isNamed?: boolean }>()

const details = computed(() => ACTIONS[action])
const keys = computed(() => keysLabel(details.value.keys, navigator.userAgent.includes('Mac')))
</script>

<template>
  <PushButton
    look="quiet"
    :icon="details.icon"
    :aria-label="details.label"
    :title="`${details.label} (${keys})`"
    :aria-pressed="details.isOn?.()"
    @click="details.run()"
  >
    <template v-if="isNamed" #default>{{ details.label }}</template>
  </PushButton>
</template>
