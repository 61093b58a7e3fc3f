<script setup lang="ts">
import type { CommandId } from '@shared/ipc/commands'
import { computed, type Component } from 'vue'
import PushButton, { type ButtonLook } from '../kit/PushButton.vue'
import { useCommands } from './commands'

const { command, look = 'quiet' } = defineProps<{
  command: CommandId
  icon: Component
  look?: ButtonLook
}>()

const commands = useCommands()
const state = computed(() => commands.stateOf(command))
</script>

<template>
  <PushButton
    :icon
    :look
    :data-command="command"
    :aria-label="$slots.default ? undefined : state.label"
    :title="state.keys ? `${state.label} (${state.keys})` : state.label"
    :aria-pressed="state.isOn"
    :disabled="!state.isEnabled"
    @click="commands.run(command)"
  >
    <template v-if="$slots.default" #default><slot /></template>
  </PushButton>
</template>
