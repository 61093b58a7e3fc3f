<script setup lang="ts">
import { X } from '@lucide/vue'
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import PushButton from './PushButton.vue'

defineProps<{ title: string; width: number }>()
const emit = defineEmits<{ close: [] }>()

const dialog = useTemplateRef('dialog')
const titleId = useId()

onMounted(() => dialog.value?.showModal())
// Closing it, and not just removing it, hands the focus back.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog
    ref="dialog"
    :aria-labelledby="titleId"
    :style="{ width: `${width}px` }"
    @close="emit('close')"
  >
    <h2 :id="titleId">{{ title }}</h2>
    <div class="body stack"><slot /></div>
    <footer v-if="$slots.actions" class="row"><slot name="actions" /></footer>
    <PushButton class="close" look="quiet" :icon="X" label="Close" @click="emit('close')" />
  </dialog>
</template>

<style scoped>
dialog {
  margin: auto;
  padding: 0;
  border: 0;
  border-radius: 12px;
  background: var(--panel);
  box-shadow: var(--shadow);
  color: inherit;
}
dialog[open] {
  display: flex;
  flex-direction: column;
}
dialog::backdrop {
  background: #0009;
}
h2 {
  padding: 18px 52px 10px 20px;
  font-size: 15px;
  overflow-wrap: anywhere;
}
.body {
  gap: 12px;
  padding: 4px 20px 20px;
  overflow: auto;
}
footer {
  justify-content: flex-end;
  padding: 12px 20px;
  border-top: 1px solid var(--line);
}
.close {
  position: absolute;
  top: 15px;
  right: 14px;
}
</style>
