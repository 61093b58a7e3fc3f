<script setup lang="ts">
import { Info, TriangleAlert, X } from '@lucide/vue'
import PushButton from '../kit/PushButton.vue'
import { useNotices } from '../stores/notices'

const notices = useNotices()
</script>

<template>
  <div class="notices stack">
    <div
      v-for="notice in notices.all"
      :key="notice.text"
      class="notice row"
      :class="notice.kind"
      :role="notice.kind === 'error' ? 'alert' : 'status'"
    >
      <component :is="notice.kind === 'error' ? TriangleAlert : Info" class="sign" />
      <p class="grow">{{ notice.text }}</p>
      <PushButton look="quiet" :icon="X" label="Dismiss" @click="notices.dismiss(notice)" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 10;
  top: 96px;
  left: 50%;
  align-items: center;
  translate: -50%;
}
.notice {
  gap: 10px;
  max-width: 560px;
  padding: 6px 6px 6px 14px;
  border-radius: 8px;
  background: var(--raised);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
  user-select: text;
}
.sign {
  color: var(--ember-bright);
}
.error .sign {
  color: var(--danger);
}
</style>
