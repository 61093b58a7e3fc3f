<script setup lang="ts">
import { useMusic } from './music-store'

const music = useMusic()
</script>

<template>
  <div class="music-bar">{{ music.song?.bpm }}</div>
</template>
