<script setup lang="ts">
import { watch } from 'vue'
import { link } from '../bridge/bridge'
import ShortcutsDialog from '../commands/ShortcutsDialog.vue'
import DevicesDialog from '../devices/DevicesDialog.vue'
import ExportDialog from '../export/ExportDialog.vue'
import FileDialog from '../files/FileDialog.vue'
import { useDialogs } from '../stores/dialogs'
import QuestionDialog from './QuestionDialog.vue'

const DIALOGS = { devices: DevicesDialog, export: ExportDialog, shortcuts: ShortcutsDialog }

const dialogs = useDialogs()
const close = (): null => (dialogs.open = null)

// A dialog would hide the news that the connection is lost.
watch(link, close)
</script>

<template>
  <component :is="DIALOGS[dialogs.open]" v-if="dialogs.open" @close="close" />
  <FileDialog
    v-if="dialogs.fileRequest"
    :request="dialogs.fileRequest"
    @settle="dialogs.fileRequest?.settle($event)"
  />
  <QuestionDialog
    v-if="dialogs.question"
    :question="dialogs.question"
    @settle="dialogs.question?.settle($event)"
  />
</template>
