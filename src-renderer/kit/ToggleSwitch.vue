<script setup lang="ts">
defineProps<{ label: string; value: boolean }>()
const emit = defineEmits<{ change: [value: boolean] }>()
</script>

<template>
  <button
    type="button"
    class="switch"
    role="switch"
    :aria-label="label"
    :aria-checked="value"
    @click="emit('change', !value)"
  />
</template>

<style scoped>
.switch {
  flex: none;
  width: 32px;
  height: 18px;
  padding: 2px;
  border-radius: 9px;
  background: var(--line-strong);
}
.switch::before {
  content: '';
  display: block;
  width: 14px;
  height: 14px;
  border-radius: 50%;
  background: var(--text);
  transition: translate 0.12s;
}
.switch[aria-checked='true'] {
  background: var(--ember);
}
.switch[aria-checked='true']::before {
  translate: 14px;
}
</style>
