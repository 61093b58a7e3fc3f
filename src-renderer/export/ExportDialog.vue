<script setup lang="ts">
import { BOARDS, type BoardId } from '@shared/boards'
import type { ExportReport } from '@shared/ipc/state'
import { computed, nextTick, onBeforeUnmount, ref, shallowRef, useTemplateRef } from 'vue'
import { call, onEvent } from '../bridge/bridge'
import { writeChosenFile } from '../files/choose-file'
import { countOf, formatLength } from '../format'
import FormRow from '../kit/FormRow.vue'
import InlineError from '../kit/InlineError.vue'
import ModalDialog from '../kit/ModalDialog.vue'
import ProgressBar from '../kit/ProgressBar.vue'
import PushButton from '../kit/PushButton.vue'
import SelectField from '../kit/SelectField.vue'
import { useStudio } from '../stores/studio'
import ExportResult from './ExportResult.vue'
import { boardsFor } from './targets'

const emit = defineEmits<{ close: [] }>()

const FORMATS = [
  { id: 'uf2', label: 'UF2 for a board', about: 'Plays by itself, with no computer.' },
  { id: 'rgb', label: 'Raw frames', about: 'An .rgb file for video tools.' },
] as const

const studio = useStudio()
const boards = boardsFor(studio.layout).map((id) => ({ id, label: BOARDS[id].name }))

const format = ref<(typeof FORMATS)[number]['id']>(boards.length > 0 ? 'uf2' : 'rgb')
const boardId = ref(boards.at(0)?.id ?? 'pico')
const board = computed(() => BOARDS[boardId.value])
const pin = ref(board.value.defaultPin)
const pins = computed(() => board.value.pins.map((id) => ({ id, label: `GP${id}` })))

/** 0..1, while a file is being written. */
const progress = ref<number>()
const isRunning = computed(() => progress.value !== undefined)
const report = shallowRef<ExportReport>()
const error = ref('')
const mainButton = useTemplateRef('mainButton')

function chooseBoard(id: BoardId): void {
  boardId.value = id
  pin.value = board.value.defaultPin
}

async function start(): Promise<void> {
  error.value = ''
  const options = format.value === 'uf2' ? { board: boardId.value, pin: pin.value } : {}
  const reply = await writeChosenFile(format.value, studio.document?.name ?? '', (target) => {
    progress.value = 0
    return call('exportShow', { ...target, ...options }).finally(() => (progress.value = undefined))
  })
  if (reply.ok) report.value = reply.value
  else if (reply.code !== 'cancelled') error.value = reply.message
  // The button lost the focus while it was disabled.
  await nextTick()
  mainButton.value?.$el.focus()
}

function stop(): void {
  if (isRunning.value) void call('cancelExport', {})
}

onEvent('exportProgress', (share) => isRunning.value && (progress.value = share))
onBeforeUnmount(stop)
</script>

<template>
  <ModalDialog title="Export" :width="480" @close="emit('close')">
    <ExportResult v-if="report" :report :board />
    <fieldset v-else class="stack" :disabled="isRunning">
      <p class="faint digits">
        {{ countOf(studio.show.playlist.length, 'scene') }} ·
        {{ formatLength(studio.timeline.seconds) }} · {{ studio.show.fps }} fps ·
        {{ studio.layout.name }}
      </p>
      <div class="row formats" role="radiogroup" aria-label="Format">
        <label v-for="{ id, label, about } in FORMATS" :key="id" class="format grow">
          <input
            v-model="format"
            type="radio"
            name="format"
            :value="id"
            :disabled="id === 'uf2' && boards.length === 0"
          />
          <strong>{{ label }}</strong>
          <span class="faint">{{ about }}</span>
        </label>
      </div>
      <template v-if="format === 'uf2'">
        <FormRow label="Board">
          <SelectField
            class="grow"
            label="Board"
            :value="boardId"
            :options="boards"
            @change="chooseBoard"
          />
        </FormRow>
        <p v-if="boardId === 'eyelights'" class="faint">
          For another board, choose a panel as the show’s layout.
        </p>
        <FormRow v-if="pin !== undefined" label="Data pin">
          <SelectField label="Data pin" :value="pin" :options="pins" @change="pin = $event" />
          <span class="faint">Wired to the first WS2812 LED.</span>
        </FormRow>
      </template>
      <p v-if="boards.length === 0" class="faint">
        No board plays a screen by itself. For a UF2, choose the glasses or a panel as the layout.
      </p>
    </fieldset>
    <InlineError :message="error" />
    <template #actions>
      <ProgressBar
        v-if="progress !== undefined"
        class="progress"
        label="Export progress"
        :share="progress"
      />
      <PushButton v-if="!report" @click="isRunning ? stop() : emit('close')">Cancel</PushButton>
      <PushButton
        ref="mainButton"
        autofocus
        look="primary"
        :disabled="isRunning"
        @click="report ? emit('close') : start()"
        >{{ report ? 'Done' : 'Export…' }}</PushButton
      >
    </template>
  </ModalDialog>
</template>

<style scoped>
fieldset {
  min-width: 0;
  padding: 0;
  border: 0;
}
fieldset:disabled,
fieldset:enabled .format:has(:disabled) {
  opacity: 0.5;
}
.formats {
  align-items: stretch;
  margin: 4px 0 8px;
}
.format {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  align-content: start;
  gap: 2px 8px;
  padding: 10px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--well);
  cursor: pointer;
}
.format:has(:checked) {
  border-color: var(--ember);
  background: var(--ember-wash);
}
.format span {
  grid-column: span 2;
  color: var(--text-soft);
  font-size: 11.5px;
}
input {
  accent-color: var(--ember);
}
strong {
  font-weight: 600;
}
.row > .progress {
  flex: 1;
  margin-right: 8px;
}
</style>
