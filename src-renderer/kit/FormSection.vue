<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <section class="section stack" :aria-label="title">
    <header class="row">
      <h3 class="caption grow clip">{{ title }}</h3>
      <slot name="tools" />
    </header>
    <slot />
  </section>
</template>

<style scoped>
.section {
  gap: 6px;
  padding: 8px 12px 14px;
  border-top: 1px solid var(--line);
}
header {
  gap: 0;
  height: var(--control-height);
}
</style>
