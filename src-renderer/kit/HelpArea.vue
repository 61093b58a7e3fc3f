<script setup lang="ts">
import { ref } from 'vue'

defineProps<{
  /** Shown while nothing with a `data-help` is pointed at or focused. */
  fallback: string
}>()

const help = ref<string>()

function explain({ target }: Event): void {
  help.value = (target as Element).closest<HTMLElement>('[data-help]')?.dataset.help
}
</script>

<template>
  <div class="content" @pointerover="explain" @focusin="explain" @pointerleave="help = undefined">
    <slot />
  </div>
  <p class="help" :class="{ faint: !help }">{{ help ?? fallback }}</p>
</template>

<style scoped>
.content {
  flex: 1;
  min-height: 0;
  overflow: hidden auto;
}
.help {
  flex: none;
  min-height: 50px;
  padding: 8px 12px;
  border-top: 1px solid var(--line);
  font-size: 11.5px;
}
</style>
