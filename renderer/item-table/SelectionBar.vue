<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { formatNumber, type Item } from '#shared'
import type { ActionId } from '../stores/action-ids'
import { useActionStore } from '../stores/action-registry'
import { useSelectionStore } from '../stores/selection'

const BUTTON_ACTION_IDS: ActionId[] = ['item.move', 'item.tag', 'item.sell', 'item.delete']

const { items } = defineProps<{ items: Item[] }>()
const actions = useActionStore()
const selection = useSelectionStore()
const buttons = computed(() =>
  actions.registeredActions
    .filter(({ id }) => BUTTON_ACTION_IDS.includes(id))
    .map((action) => ({ action, resolvedAction: actions.resolveAction(action) })),
)
const isAllSelected = computed(() => selection.items.length > 0 && selection.items.length === items.length)
</script>

<template>
  <div class="bar" role="group" aria-label="Selection">
    <span v-if="selection.items.length > 0" class="tabular"
      >{{ formatNumber(selection.items.length) }} selected</span
    >
    <button
      class="button"
      :disabled="items.length === 0"
      @click="selection.select(isAllSelected ? [] : items.map(({ id }) => id))"
    >
      {{ isAllSelected ? 'Select none' : 'Select all' }}
    </button>
    <button
      v-for="{ action, resolvedAction } in buttons"
      :key="action.id"
      class="button"
      :disabled="!resolvedAction"
      @click="resolvedAction?.run()"
    >
      <component :is="action.icon" />{{ action.label }}
    </button>
    <button
      class="icon-button"
      aria-label="More actions"
      aria-haspopup="menu"
      :disabled="selection.items.length === 0"
      @click="actions.showMenu('Selection', 'items', $event)"
    >
      <Ellipsis />
    </button>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  align-items: center;
}
</style>
