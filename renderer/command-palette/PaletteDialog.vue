<script setup lang="ts">
import { computed, nextTick, ref, watch } from 'vue'
import { MAX_QUERY_LENGTH } from '#shared'
import type { Action } from '../stores/action-registry'
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'
import { formatAccelerator } from '../ui/keys'
import { useListCursor } from '../ui/list-cursor'
import { createPaletteFilter } from './entries'

const { initialActions } = defineProps<{ initialActions?: Action[] }>()
const close = useCloseDialog()
const filterEntries = createPaletteFilter(initialActions)
const query = ref('')
const entries = computed(() => filterEntries(query.value))
const { listId, activeIndex, moveCursor, fieldAttrs, getOptionAttrs } = useListCursor(
  () => entries.value.length,
  0,
)
watch(query, () => {
  activeIndex.value = 0
  document.getElementById(listId)?.scrollTo(0, 0)
})

async function runEntry(entry = entries.value[activeIndex.value]) {
  if (!entry) return
  close()
  // Wait for the dialog to restore focus, so that `entry.run` can then move it.
  await nextTick()
  entry.run()
}
</script>

<template>
  <BaseDialog title="Commands" :width="560" @submit="runEntry()">
    <input
      v-model="query"
      class="input"
      v-bind="fieldAttrs"
      aria-label="Find a command, holder or item"
      placeholder="A command, a holder or an item: “sort wizard”"
      :maxlength="MAX_QUERY_LENGTH"
      @keydown.down.prevent="moveCursor(1)"
      @keydown.up.prevent="moveCursor(-1)"
    />
    <div v-if="entries.length > 0" :id="listId" class="results" role="listbox" aria-label="Commands">
      <div
        v-for="(entry, index) in entries"
        :key="index"
        v-bind="getOptionAttrs(index)"
        :data-action="entry.actionId"
        :class="{ muted: entry.isDisabled }"
        @pointermove="activeIndex = index"
        @click="runEntry(entry)"
      >
        <component :is="entry.icon ?? 'i'" class="lucide muted" />
        <span class="label clipped"
          >{{ entry.label }} <span class="muted small">{{ entry.detail }}</span></span
        >
        <kbd v-if="entry.keys">{{ formatAccelerator(entry.keys) }}</kbd>
      </div>
    </div>
    <p v-else class="results muted">Nothing is called that.</p>
  </BaseDialog>
</template>

<style scoped>
/* A fixed height keeps the dialog's layout stable as the results change. */
.results {
  height: min(384px, 100vh - 170px);
  margin: -4px -8px -8px;
  overflow: auto;
}
p {
  padding: 8px;
}
.option {
  gap: 9px;
  height: 32px;
}
.label {
  flex: 1;
}
.label span {
  margin-left: 4px;
}
</style>
