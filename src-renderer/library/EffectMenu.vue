<script setup lang="ts">
import { EFFECTS } from '@shared/effects/catalog'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { ref, type Component } from 'vue'
import PushButton from '../kit/PushButton.vue'

defineProps<{ label: string; icon: Component }>()
const emit = defineEmits<{ pick: [effect: string] }>()

/** After a click the button must not get the focus back, or Space would open it and not play. */
const wasClicked = ref(false)
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child>
      <PushButton look="quiet" :icon>{{ label }}</PushButton>
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="menu"
        align="end"
        :side-offset="4"
        :collision-padding="8"
        @pointerup="wasClicked = true"
        @keydown="wasClicked = false"
        @close-auto-focus="wasClicked && $event.preventDefault()"
      >
        <DropdownMenuItem
          v-for="effect in EFFECTS"
          :key="effect.id"
          class="menu-item"
          @select="emit('pick', effect.id)"
        >
          {{ effect.name }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
