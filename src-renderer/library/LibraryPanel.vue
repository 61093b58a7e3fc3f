<script setup lang="ts">
import { Search } from '@lucide/vue'
import { EFFECTS } from '@shared/effects/catalog'
import { computed, ref } from 'vue'
import EmptyState from '../kit/EmptyState.vue'
import HelpArea from '../kit/HelpArea.vue'
import { useSelection } from '../stores/selection'
import EffectCard from './EffectCard.vue'
import { EFFECT_GROUPS } from './groups'
import { searchEffects } from './search'

const selection = useSelection()
const query = ref('')
const found = computed(() => searchEffects(EFFECTS, query.value))
const groups = computed(() =>
  query.value.trim() ? [{ title: 'Found', effects: found.value }] : EFFECT_GROUPS,
)

function addBestMatch(): void {
  if (query.value.trim() && found.value.length > 0) void selection.addScene(found.value[0].id)
}

function leave(event: KeyboardEvent): void {
  query.value = ''
  ;(event.target as HTMLElement).blur()
}
</script>

<template>
  <section class="library" aria-label="Effect library">
    <header class="panel-head">
      <h2>Effects</h2>
      <label id="effect-search" class="field row grow">
        <Search class="faint" />
        <input
          v-model="query"
          class="grow"
          type="search"
          aria-label="Search effects"
          placeholder="Search"
          spellcheck="false"
          @keydown.enter="addBestMatch"
          @keydown.esc="leave"
        />
      </label>
    </header>
    <HelpArea fallback="Click an effect to add a scene, or drag it onto a scene to add a layer.">
      <template v-if="found.length > 0">
        <div v-for="{ title, effects } in groups" :key="title">
          <h3 class="caption">{{ title }}</h3>
          <ul :aria-label="title">
            <EffectCard v-for="effect in effects" :key="effect.id" :effect />
          </ul>
        </div>
      </template>
      <EmptyState v-else :icon="Search" title="No effects found"
        >Nothing matches “{{ query.trim() }}”.</EmptyState
      >
    </HelpArea>
  </section>
</template>

<style scoped>
.library {
  display: flex;
  flex-direction: column;
}
header {
  gap: 12px;
}
label {
  gap: 6px;
}
input {
  outline: 0;
}
input::-webkit-search-cancel-button {
  filter: grayscale(1);
}
h3 {
  position: sticky;
  z-index: 1;
  top: 0;
  padding: 4px 12px;
  background: var(--panel);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(108px, 1fr));
  gap: 8px;
  padding: 3px 12px 12px;
}
</style>
