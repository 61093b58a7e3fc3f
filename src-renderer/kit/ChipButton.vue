<script setup lang="ts">
defineProps<{ isOn: boolean }>()
</script>

<template>
  <button type="button" class="chip" :aria-pressed="isOn"><slot /></button>
</template>

<style scoped>
.chip {
  height: 24px;
  padding: 0 10px;
  border-radius: 12px;
  background: var(--raised);
  color: var(--text-soft);
  font-size: 12px;
  white-space: nowrap;
}
.chip:hover {
  background: var(--hover);
  color: var(--text);
}
.chip[aria-pressed='true'] {
  background: var(--ember-wash);
  color: var(--ember-bright);
}
</style>
