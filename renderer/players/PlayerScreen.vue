<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { computed, shallowRef, watchEffect } from 'vue'
import type { PlayerScreen } from '#shared'
import { subscribeToPlayerScreen } from '../api/players'
import { estimateLineCount, MAX_COLUMNS, packColumns } from './column-layout'
import PlayerColumn from './PlayerColumn.vue'

const MIN_COLUMN_WIDTH = 155

const screen = shallowRef<PlayerScreen | null>()
subscribeToPlayerScreen((newScreen) => (screen.value = newScreen))

const holders = computed(() => {
  const { parties = [], stashes = [] } = screen.value ?? {}
  return [
    ...parties.flatMap(({ name, members }) =>
      members.map((holder) => ({ ...holder, party: parties.length > 1 ? name : undefined })),
    ),
    ...stashes.map((holder) => ({ ...holder, party: undefined })),
  ]
})
const { width } = useWindowSize()
const columns = computed(() =>
  packColumns(holders.value, Math.max(1, Math.min(MAX_COLUMNS, Math.floor(width.value / MIN_COLUMN_WIDTH)))),
)

watchEffect(() => (document.title = screen.value ? `${screen.value.name} – Player view` : 'Player view'))
</script>

<template>
  <div v-if="screen" class="screen" :style="{ '--column-count': Math.max(3, columns.length) }">
    <header>
      <h1 class="clipped">{{ screen.name }}</h1>
      <p class="muted tabular">Day {{ screen.day }}</p>
      <p v-for="{ id, name, gauge, pace, wealth } in screen.parties" :key="id" class="party">
        <b v-if="screen.parties.length > 1">{{ name }}</b>
        <span v-if="gauge"
          ><b>{{ gauge.load }}</b> / {{ gauge.capacity }} {{ screen.unit }}</span
        >
        <span v-if="pace"
          >Speed <b>{{ pace.speed }}</b><template v-if="pace.slowest"
            >, set by {{ pace.slowest }}</template
          ></span
        >
        <span
          >Worth <b>{{ wealth }}</b></span
        >
      </p>
    </header>
    <main>
      <div v-for="(column, index) in columns" :key="index" class="column">
        <PlayerColumn
          v-for="holder in column"
          :key="holder.id"
          :holder
          :party="holder.party"
          :style="{ flexGrow: estimateLineCount(holder) }"
        />
      </div>
      <p v-if="holders.length === 0" class="muted">The party has yet to gather.</p>
    </main>
  </div>
  <main v-else-if="screen === null" class="waiting"><h1>Waiting for the GM</h1></main>
</template>

<style scoped>
/* The font size scales with the column count, so a TV needs no zoom setting. */
.screen {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  height: 100vh;
  padding: 0.7em;
  font-size: max(13px, min(100vw / var(--column-count) / 13.5, 100vh / 30));
  user-select: none;
}
header {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1em 1em;
  align-items: baseline;
  padding: 0 0.3em;
}
h1 {
  font-size: 1.5em;
}
.party {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.1em;
  margin-left: auto;
  color: var(--muted);
}
.party b {
  color: var(--text);
}
.screen main {
  display: flex;
  flex: 1;
  gap: 0.5em;
  min-height: 0;
  overflow: auto;
}
.column {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.5em;
  min-width: 0;
}
.waiting {
  display: grid;
  place-items: center;
  height: 100vh;
  color: var(--muted);
  font-size: 20px;
}
</style>
