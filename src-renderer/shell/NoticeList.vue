<script setup lang="ts">
import { useNotices } from '../stores/notices'
import NoticeCard from './NoticeCard.vue'

const notices = useNotices()
</script>

<template>
  <div class="notices stack">
    <NoticeCard
      v-for="notice in notices.all"
      :key="notice.text"
      :notice
      @dismiss="notices.dismiss(notice)"
    />
  </div>
</template>

<style scoped>
/* Over the inspector's help line, clear of the picture and the drawing board. */
.notices {
  position: fixed;
  z-index: 10;
  right: 8px;
  bottom: 32px;
  width: 304px;
}
</style>
