<script setup lang="ts">
import { Cable, Download, Radio, Redo2, Undo2 } from '@lucide/vue'
import type { DocumentState } from '@shared/ipc/state'
import { isNative } from '../bridge/bridge'
import CommandButton from '../commands/CommandButton.vue'
import MenuBar from './MenuBar.vue'

defineProps<{ document: DocumentState }>()
</script>

<template>
  <header class="title-bar panel-head">
    <div class="row side">
      <img src="../ember.svg" alt="" width="20" height="20" />
      <strong>Emberloom</strong>
      <MenuBar v-if="!isNative" />
    </div>
    <h1 class="clip" :title="document.path ?? undefined">{{ document.name }}</h1>
    <div class="row side">
      <span class="faint grow">{{ document.dirty ? 'Edited' : '' }}</span>
      <div>
        <CommandButton command="undo" :icon="Undo2" />
        <CommandButton command="redo" :icon="Redo2" />
      </div>
      <CommandButton command="perform" look="plain" :icon="Radio">Perform</CommandButton>
      <CommandButton command="devices" look="plain" :icon="Cable">Devices</CommandButton>
      <CommandButton command="export" look="primary" :icon="Download">Export</CommandButton>
    </div>
  </header>
</template>

<style scoped>
.title-bar {
  border-bottom: 1px solid var(--line);
}
.side {
  flex: 1 0 0;
}
.side > div {
  display: flex;
}
strong {
  margin-right: 8px;
  font-size: 13.5px;
  font-weight: 650;
  letter-spacing: -0.01em;
}
h1 {
  max-width: 30%;
  font-weight: 500;
}
</style>
