<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import type { AssetParam, FileParam } from '@shared/effects/params'
import type { ImportKind } from '@shared/ipc/file-kinds'
import { computed } from 'vue'
import { chooseAndImport } from '../../files/import-files'
import { fileNameOf } from '../../files/paths'
import PushButton from '../../kit/PushButton.vue'
import { useSelection } from '../../stores/selection'
import { useStudio } from '../../stores/studio'

const { spec, value } = defineProps<{ spec: AssetParam | FileParam; value: string }>()
defineEmits<{ change: [value: string] }>()

const studio = useStudio()
const selection = useSelection()
const name = computed(() => {
  if (value === '') return 'Choose…'
  return spec.type === 'file' ? fileNameOf(value) : studio.show.assets[value]?.name || value
})

function choose(): void {
  const key = spec.type === 'file' ? 'file' : spec.kind
  void chooseAndImport(spec.kind as ImportKind, { layerId: selection.layer?.id, key })
}
</script>

<template>
  <PushButton
    class="file"
    :icon="FolderOpen"
    :label="`Choose a ${spec.kind}${value && `: ${name}`}`"
    @click="choose"
  >
    <span>{{ name }}</span>
  </PushButton>
</template>

<style scoped>
.file {
  flex: 1;
  justify-content: flex-start;
  min-width: 0;
}
span {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
