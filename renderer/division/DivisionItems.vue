<script setup lang="ts">
import { Hand } from '@lucide/vue'
import { shallowRef } from 'vue'
import { formatNumber, type ItemDecision } from '#shared'

const INITIAL_ROW_LIMIT = 30

defineProps<{
  items: { itemId: string; label: string; value?: string }[]
  decisions: Record<string, ItemDecision>
}>()
defineEmits<{ openMenu: [itemId: string, event: MouseEvent]; startDrag: [itemId: string] }>()
const rowLimit = shallowRef(INITIAL_ROW_LIMIT)
</script>

<template>
  <div v-if="items.length > 0" class="items">
    <button
      v-for="({ itemId, label, value }, index) in items.slice(0, rowLimit)"
      :key="`${itemId} ${index}`"
      type="button"
      class="item small"
      aria-haspopup="menu"
      draggable="true"
      @dragstart="$emit('startDrag', itemId)"
      @click="$emit('openMenu', itemId, $event)"
    >
      <Hand v-if="decisions[itemId]?.type === 'claim'" role="img" aria-label="Claimed:" />
      <span class="clipped">{{ label }}</span>
      <span v-if="value" class="value muted tabular">{{ value }}</span>
    </button>
    <button v-if="items.length > rowLimit" type="button" class="item small" @click="rowLimit = Infinity">
      {{ formatNumber(items.length - rowLimit) }} more…
    </button>
  </div>
</template>

<style scoped>
.items {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  max-width: 100%;
}
.item {
  display: flex;
  gap: 5px;
  align-items: center;
  max-width: 100%;
  min-height: 24px;
  padding: 0 8px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--card);
  color: inherit;
  cursor: grab;
}
.value,
svg {
  flex: none;
}
svg {
  width: 13px;
  height: 13px;
  color: var(--gold);
}
</style>
