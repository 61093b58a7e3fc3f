<script setup lang="ts">
import { CircleCheck } from '@lucide/vue'
import type { Board } from '@shared/boards'
import type { ExportReport } from '@shared/ipc/state'
import { fileNameOf } from '../files/paths'
import { formatBytes } from '../format'
import ProgressBar from '../kit/ProgressBar.vue'
import { useStudio } from '../stores/studio'

defineProps<{ report: ExportReport; board: Board }>()

const studio = useStudio()
</script>

<template>
  <div class="row done" role="status">
    <CircleCheck />
    <div class="grow">
      <strong>Exported {{ fileNameOf(report.path) }}</strong>
      <p class="faint">{{ report.path }} · {{ formatBytes(report.bytes) }}</p>
    </div>
  </div>
  <template v-if="report.flash">
    <div class="row digits">
      <h3 class="caption grow">Flash used</h3>
      {{ formatBytes(report.flash.usedBytes) }} of {{ formatBytes(report.flash.capacityBytes) }}
    </div>
    <ProgressBar label="Flash used" :share="report.flash.usedBytes / report.flash.capacityBytes" />
    <h3 class="caption steps">Put it on the board</h3>
    <ol class="stack">
      <li>{{ board.howToEnterBootloader }}</li>
      <li>
        Copy the file to the <strong>{{ board.driveName }}</strong> drive that appears. This
        replaces the program on the board.
      </li>
      <li>The board restarts and plays the show by itself.</li>
    </ol>
  </template>
  <p v-else>
    It holds {{ studio.layout.width }}×{{ studio.layout.height }} frames at
    {{ studio.show.fps }} fps, row by row, as ffmpeg reads <kbd>rgb24</kbd>.
  </p>
</template>

<style scoped>
.done {
  gap: 12px;
  margin-bottom: 6px;
  overflow-wrap: anywhere;
  user-select: text;
}
.done svg {
  width: 26px;
  height: 26px;
  color: var(--good);
}
strong {
  font-weight: 600;
}
.steps {
  margin-top: 8px;
}
ol {
  gap: 6px;
  padding-left: 18px;
}
li::marker {
  color: var(--text-faint);
}
</style>
