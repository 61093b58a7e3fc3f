<script setup lang="ts">
defineProps<{
  label: string
  /** 0..1 */
  share: number
}>()
</script>

<template>
  <div class="bar" role="progressbar" :aria-label="label" :aria-valuenow="Math.round(share * 100)">
    <div :style="{ width: `${share * 100}%` }" />
  </div>
</template>

<style scoped>
.bar {
  flex: none;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line-strong);
}
.bar div {
  height: 100%;
  background: var(--ember);
}
</style>
