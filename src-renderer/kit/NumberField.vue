<script setup lang="ts">
import { parseNumber, roundTo, valueAfterKey, type NumberRange } from './numbers'
import TypedField from './TypedField.vue'

const {
  value,
  range,
  blank = undefined,
} = defineProps<{
  label: string
  value: number | null
  range: NumberRange
  /** What an empty field means. Without it, the field may not be left empty. */
  blank?: string
}>()
const emit = defineEmits<{ change: [value: number]; clear: [] }>()

function accept(typed: string): string | undefined {
  if (blank !== undefined && typed.trim() === '') return void emit('clear')
  const parsed = parseNumber(typed, range)
  return 'error' in parsed ? parsed.error : void emit('change', parsed.value)
}

function nudge(event: KeyboardEvent): void {
  if (value !== null)
    emit('change', valueAfterKey(event, value, range, range.decimals ? 0.1 : 1) ?? value)
}
</script>

<template>
  <TypedField
    class="number digits"
    :label
    :text="value === null ? '' : String(roundTo(value, range.decimals))"
    :unit="range.unit"
    :placeholder="blank"
    :accept
    @keydown.up.down.prevent="nudge"
  />
</template>

<style scoped>
@layer kit {
  .number {
    flex: none;
    width: 64px;
    text-align: right;
  }
}
</style>
