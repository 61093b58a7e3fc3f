<script setup lang="ts">
import { beginGesture, endGesture } from './gesture'
import TypedField from './TypedField.vue'

defineProps<{ label: string; value: string }>()
const emit = defineEmits<{ change: [value: string] }>()

function accept(typed: string): string | undefined {
  if (!/^#?([0-9a-f]{3}){1,2}$/i.test(typed.trim())) return 'Enter a colour such as #ff8000'
  return void emit('change', typed)
}

/** Everything tried while the system's picker is open makes one gesture. */
function pick(event: Event): void {
  beginGesture()
  emit('change', (event.target as HTMLInputElement).value)
}
</script>

<template>
  <div class="row grow">
    <input
      type="color"
      class="field grow"
      :aria-label="`${label} picker`"
      :value
      @input="pick"
      @change="endGesture"
      @blur="endGesture"
    />
    <TypedField class="hex digits" :label :text="value" :accept />
  </div>
</template>

<style scoped>
input {
  padding: 3px;
  cursor: pointer;
}
input::-webkit-color-swatch-wrapper {
  padding: 0;
}
input::-webkit-color-swatch {
  border: 0;
  border-radius: 3px;
}
.hex {
  width: 80px;
}
</style>
