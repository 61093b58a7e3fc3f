<script setup lang="ts">
import { EFFECTS } from '@shared/effects/catalog'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { Component } from 'vue'
import PushButton from '../kit/PushButton.vue'

defineProps<{ label: string; icon: Component }>()
const emit = defineEmits<{ pick: [effect: string] }>()
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child>
      <PushButton look="quiet" :icon>{{ label }}</PushButton>
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu" align="end" :side-offset="4" :collision-padding="8">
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
