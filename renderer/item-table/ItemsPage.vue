<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef, watch } from 'vue'
import {
  formatCount,
  formatNumber,
  formatValue,
  formatValuePerWeight,
  formatWeightWithUnit,
  getSortedStacks,
  sumItemTotals,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useSearchStore } from '../stores/search'
import { useSelectionStore } from '../stores/selection'
import { TABLE_COLUMNS, TABLE_ROW_HEIGHT } from './columns'
import SelectionBar from './SelectionBar.vue'
import { sortByColumn, sortState } from './sort-state'
import { useTableInput } from './table-input'
import TableRow from './TableRow.vue'

const campaign = useCampaignStore()
const search = useSearchStore()
const selection = useSelectionStore()
const grid = useTemplateRef('grid')

const sortedItems = computed(() => getSortedStacks(campaign.state, sortState.value))
const filteredItems = computed(() => {
  const matches = search.searchResult?.matches
  return matches ? sortedItems.value.filter(({ id }) => matches.has(id)) : sortedItems.value
})
// Independent of `sortedItems`, so that sorting does not recompute the totals.
const totalCells = computed(() => {
  const { state, units, settings } = campaign
  const matches = search.searchResult?.matches
  const sums = sumItemTotals(
    state,
    state.getAll('items').filter(({ id }) => matches?.has(id) ?? true),
  )
  const missingCounts = [
    sums.unweighedCount && `${formatNumber(sums.unweighedCount)} without a weight`,
    sums.unpricedCount && `${formatNumber(sums.unpricedCount)} unpriced`,
  ]
  return [
    'Total shown',
    missingCounts.filter(Boolean).join(', '),
    '',
    formatNumber(sums.totalQuantity),
    formatWeightWithUnit(sums.weight, units),
    formatValue(sums.value, settings.coins),
    formatValuePerWeight(state, sums),
  ]
})

const { cursorIndex, columnIndex, isEditing, finishEditing, listeners } = useTableInput(filteredItems, grid)
const rowCount = computed(() => filteredItems.value.length)
const virtualizer = useVirtualizer(
  computed(() => ({
    count: rowCount.value,
    getScrollElement: () => grid.value,
    estimateSize: () => TABLE_ROW_HEIGHT,
    scrollMargin: TABLE_ROW_HEIGHT,
    scrollPaddingStart: TABLE_ROW_HEIGHT,
    scrollPaddingEnd: TABLE_ROW_HEIGHT,
    overscan: 2,
    initialRect: { width: 0, height: innerHeight },
  })),
)
const visibleRows = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index }) => {
    const item = filteredItems.value[index]
    return item ? { item, index } : []
  }),
)

watch(
  () => selection.cursorId,
  () => cursorIndex.value >= 0 && virtualizer.value.scrollToIndex(cursorIndex.value),
  { flush: 'post' },
)
watch(
  columnIndex,
  () => document.getElementById('table-cursor')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  { flush: 'post' },
)
watch([sortState, () => search.itemQuery], () => grid.value?.scrollTo({ top: 0 }))
// Deselect rows that the search hides, so that no action applies to them.
watch(
  () => search.searchResult?.matches,
  (matches) => {
    const matchingIds = [...selection.ids].filter((id) => matches?.has(id) ?? true)
    if (matchingIds.length < selection.ids.size) selection.select(matchingIds)
  },
  { immediate: true },
)
</script>

<template>
  <div class="page">
    <div class="top">
      <div>
        <h2>All items</h2>
        <p class="muted small">
          <template v-if="rowCount < sortedItems.length">{{ formatNumber(rowCount) }} of </template
          >{{ formatCount(sortedItems.length, 'stack') }} · double-click a cell to change it
        </p>
      </div>
      <SelectionBar :items="filteredItems" />
    </div>
    <div
      ref="grid"
      role="grid"
      tabindex="0"
      aria-label="All items"
      aria-multiselectable="true"
      data-results
      :aria-rowcount="rowCount + 2"
      :aria-activedescendant="
        visibleRows.some(({ index }) => index === cursorIndex) ? 'table-cursor' : undefined
      "
      v-on="listeners"
    >
      <div role="row" class="header-row" aria-rowindex="1">
        <div
          v-for="tableColumn in TABLE_COLUMNS"
          :key="tableColumn.id"
          role="columnheader"
          :class="{ numeric: tableColumn.isNumeric }"
          :aria-sort="
            sortState.by !== tableColumn.id ? undefined : sortState.descending ? 'descending' : 'ascending'
          "
        >
          <button @click="sortByColumn(tableColumn)">
            {{ tableColumn.getLabel(campaign.state) }}
            <component
              :is="sortState.descending ? ArrowDown : ArrowUp"
              v-if="sortState.by === tableColumn.id"
            />
          </button>
        </div>
      </div>
      <div role="rowgroup" :style="{ height: `${rowCount * TABLE_ROW_HEIGHT}px` }">
        <TableRow
          v-for="{ item, index } in visibleRows"
          :key="item.id"
          :item
          :cursor-column="index === cursorIndex ? columnIndex : undefined"
          :is-editing="isEditing && index === cursorIndex"
          :aria-rowindex="index + 2"
          :aria-selected="selection.ids.has(item.id)"
          :style="`top: ${index * TABLE_ROW_HEIGHT}px`"
          @done="finishEditing"
        />
        <div v-if="rowCount === 0" role="row" class="empty muted">
          <p role="gridcell">
            {{
              sortedItems.length > 0
                ? `Nothing matches “${search.itemQuery.trim()}”.`
                : 'Whatever you add on the board is listed here.'
            }}
          </p>
        </div>
      </div>
      <div role="row" class="totals" :aria-rowindex="rowCount + 2">
        <div
          v-for="(text, index) in totalCells"
          :key="index"
          role="gridcell"
          :class="{ numeric: TABLE_COLUMNS[index]?.isNumeric, 'missing muted small': index === 1 }"
        >
          <span class="clipped" :title="text">{{ text }}</span>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  height: 100%;
  min-height: 240px;
  padding: 0 16px 16px;
  user-select: none;
}
.top {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 16px;
  align-items: center;
  justify-content: space-between;
  padding: 12px 0;
}
h2 {
  font-size: 17px;
}
[role='grid'] {
  display: flex;
  flex: 1;
  flex-direction: column;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 12px;
  outline: none;
  background: var(--card);
  contain: strict;
}
[role='grid'] > * {
  flex: none;
  min-width: 780px;
}
[role='grid'] > [role='rowgroup'] {
  position: relative;
  flex-grow: 1;
}
[role='row'] {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 4fr) minmax(0, 2fr) 76px 116px minmax(164px, 2fr) 96px;
  height: 32px;
  padding: 0 6px;
}
[role='rowgroup'] > * {
  position: absolute;
  inset-inline: 0;
  border-bottom: 1px solid color-mix(in srgb, var(--line) 50%, transparent);
}
[role='rowgroup'] > [data-id]:hover {
  background: color-mix(in srgb, var(--text) 4%, transparent);
}
[role='rowgroup'] > [data-id][aria-selected='true'] {
  background: var(--gold-wash);
}
[role='row'] :deep(> *) {
  position: relative;
  display: flex;
  gap: 8px;
  align-items: center;
  min-width: 0;
  padding: 0 8px;
}
[role='row'] :deep(> .numeric) {
  justify-content: end;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
[role='grid']:focus :deep(#table-cursor),
[role='grid']:focus-visible:not(:has(#table-cursor)) {
  border-radius: 6px;
  outline: 2px solid var(--gold);
  outline-offset: -2px;
}
.header-row,
.totals {
  position: sticky;
  z-index: 2;
  background: var(--well);
  font-weight: 600;
}
.header-row {
  top: 0;
  border-bottom: 1px solid var(--line);
  color: var(--muted);
  font-size: 12px;
}
.header-row button {
  display: flex;
  flex: 1;
  gap: 4px;
  align-items: center;
  justify-content: inherit;
  height: 28px;
  white-space: nowrap;
}
.header-row button:hover,
[aria-sort] {
  color: var(--text);
}
.header-row .lucide {
  width: 13px;
  height: 13px;
}
.totals {
  bottom: 0;
  border-top: 1px solid var(--line);
}
.totals .missing {
  font-weight: 400;
}
/* The Owner column has no total, so this may run on into it. */
.missing > span {
  flex: none;
  max-width: 150%;
}
@media (max-width: 1100px) {
  [role='row'] {
    grid-template-columns: minmax(0, 6fr) minmax(0, 4fr) minmax(0, 2.5fr) 68px 98px 148px 84px;
  }
}
[role='rowgroup'] > .empty {
  display: flex;
  justify-content: center;
  height: 96px;
  border: 0;
}
</style>
