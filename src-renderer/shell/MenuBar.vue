<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { COMMANDS, commandsIn, MENUS } from '@shared/ipc/commands'
import {
  MenubarContent,
  MenubarItem,
  MenubarMenu,
  MenubarPortal,
  MenubarRoot,
  MenubarSeparator,
  MenubarSub,
  MenubarSubContent,
  MenubarSubTrigger,
  MenubarTrigger,
} from 'reka-ui'
import { computed } from 'vue'
import { fileNameOf } from '../files/paths'
import { openShow } from '../files/show-files'
import { useStudio } from '../stores/studio'
import MenuCommand from './MenuCommand.vue'

const studio = useStudio()
const recent = computed(() => studio.document?.recent ?? [])
</script>

<template>
  <MenubarRoot class="menu-bar" aria-label="Menu bar">
    <MenubarMenu v-for="menu in MENUS" :key="menu">
      <MenubarTrigger class="trigger">{{ menu }}</MenubarTrigger>
      <MenubarPortal>
        <MenubarContent class="menu" :side-offset="4">
          <template v-for="id in commandsIn(menu)" :key="id">
            <MenubarSeparator v-if="COMMANDS[id].startsGroup" class="menu-separator" />
            <MenuCommand :command="id" />
            <MenubarSub v-if="id === 'open'">
              <MenubarSubTrigger class="menu-item" :disabled="recent.length === 0">
                <span class="grow">Open recent</span><ChevronRight class="faint" />
              </MenubarSubTrigger>
              <MenubarPortal>
                <MenubarSubContent class="menu" :side-offset="6" :align-offset="-4">
                  <MenubarItem
                    v-for="path in recent"
                    :key="path"
                    class="menu-item"
                    :title="path"
                    @select="openShow(path)"
                  >
                    <span class="clip">{{ fileNameOf(path) }}</span>
                    <span class="faint grow clip">{{
                      path.slice(0, -fileNameOf(path).length)
                    }}</span>
                  </MenubarItem>
                </MenubarSubContent>
              </MenubarPortal>
            </MenubarSub>
          </template>
        </MenubarContent>
      </MenubarPortal>
    </MenubarMenu>
  </MenubarRoot>
</template>

<style scoped>
.menu-bar {
  display: flex;
}
.trigger {
  height: var(--control-height);
  padding: 0 9px;
  border-radius: var(--radius);
  color: var(--text-soft);
}
.trigger:is(:hover, [data-state='open']) {
  background: var(--hover);
  color: var(--text);
}
</style>
