<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string }>()
</script>

<template>
  <div class="empty">
    <component :is="icon" class="faint" />
    <strong>{{ title }}</strong>
    <p class="faint"><slot /></p>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 3px;
  height: 100%;
  padding: 12px 24px;
  text-align: center;
}
.empty svg {
  width: 22px;
  height: 22px;
  margin-bottom: 4px;
  stroke-width: 1.5;
}
strong {
  font-weight: 600;
}
p {
  max-width: 420px;
  overflow-wrap: anywhere;
}
</style>
