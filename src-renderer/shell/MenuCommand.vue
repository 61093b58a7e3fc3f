<script setup lang="ts">
import { Check } from '@lucide/vue'
import type { CommandId } from '@shared/ipc/commands'
import { MenubarCheckboxItem, MenubarItem } from 'reka-ui'
import { computed } from 'vue'
import { useCommands } from '../commands/commands'

const { command } = defineProps<{ command: CommandId }>()

const commands = useCommands()
const state = computed(() => commands.stateOf(command))

/** Waits for the menu to close and hand back the focus, which the command may want to move. */
function run(): void {
  const id = command
  setTimeout(() => commands.run(id), 20)
}
</script>

<template>
  <component
    :is="state.isOn === undefined ? MenubarItem : MenubarCheckboxItem"
    class="menu-item"
    :model-value="state.isOn"
    :disabled="!state.isEnabled"
    @select="run"
  >
    <span class="grow row">{{ state.label }}<Check v-if="state.isOn" class="tick" /></span>
    <span class="keys" aria-hidden="true">{{ state.keys }}</span>
  </component>
</template>

<style scoped>
.tick {
  color: var(--ember-bright);
}
.keys {
  margin-left: 24px;
  color: var(--text-soft);
  font-size: 11.5px;
}
</style>
