<script setup lang="ts">
import { ChevronDown, FolderOpen } from '@lucide/vue'
import type { PaletteParam } from '@shared/effects/params'
import { PALETTES, stopsOf } from '@shared/palettes/palettes'
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui'
import { computed } from 'vue'
import { effectById } from '@shared/effects/catalog'
import { chooseAndImport } from '../../files/import-files'
import { endGesture } from '../../kit/gesture'
import { optionsOf } from '../../kit/options'
import PushButton from '../../kit/PushButton.vue'
import GradientEditor from '../../palettes/GradientEditor.vue'
import { cssGradient } from '../../palettes/stops'
import { useSelection } from '../../stores/selection'

const { spec, value } = defineProps<{ spec: PaletteParam; value: string }>()
const emit = defineEmits<{ change: [value: string] }>()

const SWATCHES = optionsOf(PALETTES).map((palette) => ({
  ...palette,
  background: cssGradient(stopsOf(palette.id) ?? []),
}))

const selection = useSelection()
const stops = computed(() => stopsOf(value) ?? [])
const name = computed(() => SWATCHES.find(({ id }) => id === value)?.label ?? 'Custom')

function importPalette(): void {
  const { layer } = selection
  if (!layer) return
  const specs = effectById(layer.effect).params
  const key = Object.keys(specs).find((each) => specs[each] === spec)
  void chooseAndImport('palette', { layerId: layer.id, key })
}
</script>

<template>
  <PopoverRoot @update:open="endGesture">
    <PopoverTrigger class="trigger field row grow" :aria-label="`${spec.label}: ${name}`">
      <span class="swatch grow" :style="{ background: cssGradient(stops) }" />
      <span class="clip">{{ name }}</span>
      <ChevronDown class="faint" />
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="menu" align="end" :side-offset="4" :collision-padding="8" side="top">
        <div class="picker stack">
          <RadioGroupRoot
            class="swatches"
            aria-label="Palettes"
            :model-value="value"
            @update:model-value="emit('change', String($event))"
          >
            <RadioGroupItem
              v-for="{ id, label, background } in SWATCHES"
              :key="id"
              :value="id"
              class="choice"
              :aria-label="label"
            >
              <span class="swatch" :style="{ background }" />
              <span class="clip">{{ label }}</span>
            </RadioGroupItem>
          </RadioGroupRoot>
          <header class="row">
            <h3 class="caption grow">Edit the gradient</h3>
            <PushButton
              look="quiet"
              :icon="FolderOpen"
              title="A WLED palette, .gpl or .hex file"
              @click="importPalette"
              >Import…</PushButton
            >
          </header>
          <GradientEditor :stops @change="emit('change', $event)" />
        </div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style scoped>
.trigger {
  gap: 6px;
  padding: 0 6px;
}
.swatch {
  display: block;
  min-width: 32px;
  height: 14px;
  border-radius: 3px;
}
.picker {
  gap: 4px;
  width: 296px;
  padding: 4px;
}
.swatches {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
}
.choice {
  display: grid;
  padding: 3px 3px 1px;
  border-radius: 5px;
  outline-offset: -1px;
  color: var(--text-soft);
  font-size: 10.5px;
  text-align: left;
}
.choice:hover {
  background: var(--line-strong);
}
.choice[aria-checked='true'] {
  background: var(--ember-wash);
  box-shadow: inset 0 0 0 1px var(--ember);
  color: var(--ember-bright);
}
header {
  padding: 4px 0 0 3px;
  border-top: 1px solid var(--line-strong);
}
</style>
