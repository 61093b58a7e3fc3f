<script setup lang="ts">
import type { Component } from 'vue'

export type ButtonLook = 'plain' | 'quiet' | 'primary'

const {
  look = 'plain',
  icon = undefined,
  label = undefined,
} = defineProps<{
  look?: ButtonLook
  icon?: Component
  /** Names a button that shows only its icon. */
  label?: string
}>()
</script>

<template>
  <button
    type="button"
    class="button"
    :class="[look, { square: !$slots.default }]"
    :aria-label="label"
    :title="label"
  >
    <component :is="icon" v-if="icon" />
    <slot />
  </button>
</template>

<style scoped>
@layer kit {
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--control-height);
    padding: 0 11px;
    border-radius: var(--radius);
    font-weight: 500;
    white-space: nowrap;
  }
  .square {
    width: var(--control-height);
    padding: 0;
  }
  .plain {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px #ffffff0f;
  }
  .quiet {
    color: var(--text-soft);
  }
  .button:enabled:hover {
    background: var(--hover);
    color: var(--text);
  }
  .primary {
    background: var(--ember);
    color: var(--on-ember);
    font-weight: 600;
  }
  .primary:enabled:hover {
    background: var(--ember-bright);
    color: var(--on-ember);
  }
  .button[aria-pressed='true']:enabled {
    background: var(--ember-wash);
    color: var(--ember-bright);
  }
  .button:disabled {
    opacity: 0.38;
  }
}
</style>
