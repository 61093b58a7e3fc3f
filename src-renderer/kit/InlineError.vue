<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'

defineProps<{ message: string | null | undefined }>()
</script>

<template>
  <p v-if="message" class="error" role="alert"><TriangleAlert />{{ message }}</p>
</template>

<style scoped>
.error {
  display: flex;
  gap: 8px;
  padding: 8px 10px;
  border-radius: var(--radius);
  background: #ff8a8014;
  color: var(--danger);
  overflow-wrap: anywhere;
  user-select: text;
}
svg {
  margin-top: 2px;
}
</style>
