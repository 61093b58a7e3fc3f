<script setup lang="ts">
defineProps<{ tone: 'idle' | 'good' | 'warning' }>()
</script>

<template>
  <span class="dot" :class="tone" />
</template>

<style scoped>
.dot {
  flex: none;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: #63636d;
}
.good {
  background: var(--good);
  box-shadow: 0 0 6px var(--good);
}
.warning {
  background: var(--warning);
}
</style>
