<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import CommandButton from '../commands/CommandButton.vue'
</script>

<template>
  <CommandButton class="grow" command="draw" look="plain" :icon="Pencil"
    >Pixel editor</CommandButton
  >
</template>
