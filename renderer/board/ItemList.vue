<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { watchDebounced } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import { type Holder, type Item, getContentTotals, findMergeableStacks } from '#shared'
import { formatEmptyListText } from '../components/holder-text'
import { useCampaignStore } from '../stores/campaign'
import { type DropTarget, useDragStore } from '../stores/drag'
import { useLayoutStore } from '../stores/layout'
import { useSelectionStore } from '../stores/selection'
import { isPainted } from '../ui/first-paint'
import { useScrollWhileDragging } from '../components/drag-and-drop'
import ItemRow from './ItemRow.vue'
import { findDropTarget } from './drop-target'
import { useListSelection } from '../components/list-selection'
import { isCarrierPayload } from '../components/carrier-payload'
import { LIST_PADDING, type ListRow, ROW_HEIGHT, buildListRows } from '../components/list-rows'

const SEARCH_SCROLL_DEBOUNCE_MS = 200

const { holder } = defineProps<{ holder: Holder }>()
const campaign = useCampaignStore()
const selection = useSelectionStore()
const layout = useLayoutStore()
const drag = useDragStore()
const list = useTemplateRef('list')
useScrollWhileDragging(list, 'vertical')

// `totals` changes identity only when this holder's contents change, so edits elsewhere do not rebuild `rows`.
const totals = computed(() => getContentTotals(campaign.state, holder.id))
// Untracked for the same reason. The board is remounted whenever `campaign.state` is replaced.
const { state } = campaign
const rows = computed<ListRow[]>(() => {
  // `highlight` is read only for collapsed containers, so a search does not rebuild columns that have none.
  const { collapsedIds } = layout
  return totals.value.stackCount === 0
    ? []
    : buildListRows(
        state,
        holder.id,
        (id) => !collapsedIds.has(id) || layout.highlight?.expandedIds.has(id) === true,
      )
})
const cursorIndex = computed(() =>
  selection.cursorId ? rows.value.findIndex(({ item }) => item.id === selection.cursorId) : -1,
)
const input = useListSelection(rows, cursorIndex, list)

const rowCount = computed(() => rows.value.length)
const virtualizer = useVirtualizer(
  computed(() => ({
    count: rowCount.value,
    getScrollElement: () => list.value,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: LIST_PADDING,
    // Leaves a drop area under the last row of a full column.
    paddingEnd: ROW_HEIGHT,
    overscan: isPainted.value ? 3 : 0,
    initialRect: { width: 0, height: innerHeight / 2 },
  })),
)
const visibleRows = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
    const row = rows.value[index]
    return row ? { ...row, index, start } : []
  }),
)
const activeId = computed(() =>
  visibleRows.value.some(({ index }) => index === cursorIndex.value)
    ? `row-${selection.cursorId}`
    : undefined,
)

const scrollToRow = (index: number) => index >= 0 && virtualizer.value.scrollToIndex(index)
watch(
  () => selection.cursorId,
  () => scrollToRow(cursorIndex.value),
  { flush: 'post' },
)
// Scroll to an added or purchased item, whose row may be outside the viewport.
watch(
  () => campaign.lastChange,
  (lastChange) => {
    const gainedEvent = lastChange?.change.events.find(
      (event) => event.type === 'gained' && !event.thing.coin,
    )
    if (gainedEvent?.type === 'gained' && gainedEvent.place.id === holder.id)
      scrollToRow(rows.value.findIndex(({ item }) => item.id === gainedEvent.thing.id))
  },
  { flush: 'post' },
)
// Debounced, so that the columns do not scroll and re-render on every keystroke.
watchDebounced(
  () => layout.highlight?.query,
  () => {
    const isMatch = ({ item }: ListRow) => layout.highlight?.matches.has(item.id)
    const cursorRow = rows.value[cursorIndex.value]
    scrollToRow(cursorRow && isMatch(cursorRow) ? cursorIndex.value : rows.value.findIndex(isMatch))
  },
  { debounce: SEARCH_SCROLL_DEBOUNCE_MS },
)

const dropTarget = computed(() => (drag.dropTarget?.holderId === holder.id ? drag.dropTarget : undefined))
const mergeableStacks = computed(() => {
  const [firstItem, secondItem] = drag.items
  return new Set(
    firstItem && !secondItem && drag.sourceHolderIds.has(holder.id)
      ? findMergeableStacks(state, firstItem)
      : [],
  )
})
const getDraggedIds = (id: string) => (selection.ids.has(id) ? selection.items.map((item) => item.id) : [id])

function focusRow(index = Math.max(0, cursorIndex.value)) {
  list.value?.focus()
  input.moveCursorTo(index)
  scrollToRow(cursorIndex.value)
}

defineExpose({
  focusRow,
  getDropTarget(clientX: number, clientY: number): DropTarget | undefined {
    const { top = 0, bottom = 0, right = 0 } = list.value?.getBoundingClientRect() ?? {}
    const offsetY =
      clientY > top && clientY < bottom && clientX < right && !isCarrierPayload(drag.payload)
        ? clientY - top + (list.value?.scrollTop ?? 0) - LIST_PADDING
        : -Infinity
    const target = findDropTarget(holder.id, rows.value, offsetY, (item: Item) =>
      mergeableStacks.value.has(item),
    )
    // A container that is nudged over its own row is not being put inside itself.
    return drag.draggedIds.has(target.locationId) ? undefined : target
  },
})
</script>

<template>
  <div class="frame">
    <div
      ref="list"
      role="tree"
      tabindex="0"
      aria-multiselectable="true"
      :aria-label="`${holder.name}’s things`"
      :aria-activedescendant="activeId"
      :data-focus-target="holder.id"
      v-on="input.listeners"
      @focus-column="focusRow(($event as CustomEvent<number | null>).detail ?? undefined)"
      @focus="cursorIndex < 0 && list?.matches(':focus-visible') && input.moveCursorTo(0)"
    >
      <div class="rows" :style="{ height: `${virtualizer.getTotalSize()}px` }">
        <ItemRow
          v-for="{ item, depth, open, setDown, index, start } in visibleRows"
          :key="item.id"
          :item
          :depth
          :get-dragged-ids
          :values="holder.kind === 'stash' ? 'both' : layout.rowValues"
          :open="open ?? null"
          :selected="selection.ids.has(item.id)"
          :class="{
            cursor: index === cursorIndex,
            dragging: drag.draggedIds.has(item.id),
            'drop-target': dropTarget?.ontoItemId === item.id,
            'set-down': setDown,
            'search-match': layout.highlight?.matches.has(item.id),
            dimmed: layout.highlight && !layout.highlight.matches.has(item.id),
          }"
          :style="`top: ${start}px`"
        />
        <i
          v-if="dropTarget?.insertionLine"
          class="insertion-line"
          :style="{
            top: `${LIST_PADDING + dropTarget.insertionLine.rowIndex * ROW_HEIGHT}px`,
            left: `${10 + Math.min(dropTarget.insertionLine.depth, 5) * 16}px`,
          }"
        />
      </div>
    </div>
    <p v-if="rowCount === 0" class="empty muted">
      {{ formatEmptyListText(campaign.state, holder) }}
    </p>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  flex: 1;
  min-height: 36px;
  border-top: 1px solid var(--line);
}
[role='tree'] {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
  outline: none;
  contain: strict;
}
.rows {
  position: relative;
}
[role='tree']:focus-visible .cursor,
[role='tree']:focus-visible:not(:has(.cursor)) {
  outline: 2px solid var(--gold);
  outline-offset: -2px;
}
.dragging {
  opacity: 0.28;
}
/* The contrast minimum limits dimming, so matches are also highlighted. */
.dimmed:not([aria-selected='true'], :hover) {
  --muted: light-dark(#756e5d, #8c8573);
  --chip: transparent;
  color: var(--muted);
}
.dimmed :deep(.lucide) {
  opacity: 0.35;
}
.search-match {
  --muted: var(--gold);
  color: var(--gold);
  font-weight: 600;
}
.set-down {
  color: var(--muted);
  font-style: italic;
}
.drop-target {
  background: var(--gold-wash);
  box-shadow: inset 0 0 0 1px var(--gold);
}
.insertion-line {
  position: absolute;
  right: 10px;
  height: 2px;
  margin-top: -1px;
  border-radius: 1px;
  background: var(--gold);
  pointer-events: none;
}
.empty {
  position: relative;
  padding: 18px 24px;
  font-size: 12px;
  text-align: center;
  pointer-events: none;
}
</style>
