<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { onKeyStroke, useResizeObserver } from '@vueuse/core'
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue'
import { useDropMonitor, useScrollWhileDragging } from '../components/drag-and-drop'
import { focusColumn } from '../components/focus-navigation'
import { handleDrop } from '../items/move-items'
import PartyStrip from '../parties/PartyStrip.vue'
import PartyTab from '../parties/PartyTab.vue'
import { useActionStore } from '../stores/action-registry'
import { useBoardStore } from '../stores/board'
import { BOARD_SIZES } from '../stores/board-layout'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import { useSelectionStore } from '../stores/selection'
import CardList from './CardList.vue'
import HolderColumn from './HolderColumn.vue'

const campaign = useCampaignStore()
const overlays = useOverlayStore()
const board = useBoardStore()
const selection = useSelectionStore()
const grid = useTemplateRef('grid')
useDropMonitor(handleDrop)
useScrollWhileDragging(grid, 'horizontal')
useResizeObserver(grid, ([entry]) => {
  if (!entry) return
  board.width = entry.contentRect.width
  board.height = entry.contentRect.height
})

const parties = computed(() => campaign.state.getSorted('parties'))
const isMultiParty = computed(() => parties.value.length > 1)
/** The parties that have columns: open inventories, or the placeholder of a party without members. */
const columnGroups = computed(() =>
  parties.value
    .map((party) => ({
      party,
      holders: board.carriers.filter((holder) => holder.party === party.id && board.isOpen(holder.id)),
    }))
    .filter(({ party, holders }) => holders.length > 0 || board.emptyParties.includes(party)),
)
const railCarriers = computed(() => board.carriers.filter(({ id }) => !board.isOpen(id)))
const closedStashes = computed(() => board.stashes.filter((stash) => stash !== board.openStash))

const gridStyle = computed(() => {
  const { gap, minColumn, maxColumn, minStash, card } = BOARD_SIZES
  const { railColumnCount } = board.arrangement
  const tracks = columnGroups.value.flatMap(({ holders }) =>
    Array<string>(Math.max(1, holders.length)).fill(`minmax(${minColumn}px, ${maxColumn}px)`),
  )
  if (railColumnCount > 0) tracks.push(`${railColumnCount * (card + gap) - gap}px`)
  // Tracks grow by equal amounts, so a roomy board starts the stash as narrow as a column to keep them equal.
  const stashWidth = board.arrangement.isCompact ? `${minStash}px` : `minmax(${minColumn}px, ${maxColumn}px)`
  tracks.push(board.openStash ? stashWidth : `${card}px`)
  return { gridTemplateColumns: tracks.join(' '), columnGap: `${gap}px` }
})

/** Loads in these measures, or in a compact column, are too wide to share a line with the tier badge. */
const hasLongLoadValues = computed(
  () => board.arrangement.isCompact || ['lb', 'bulk', 'coins'].includes(campaign.units.measure),
)

// If focus is on the body, the top bar or the party strip, an arrow key moves it to a column.
onKeyStroke(['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'], (event) => {
  const isFocusOutsideColumns = (event.target as Element).matches('body, :is(header, .strip) button')
  if (!isFocusOutsideColumns || event.altKey || event.defaultPrevented || overlays.isModal || overlays.menu)
    return
  event.preventDefault()
  focusColumn(selection.holder?.id)
})

// A column and a card are different elements, so the keyboard must follow a holder from one to the other.
watch([() => board.arrangement, () => board.openStash?.id], async () => {
  const focused = grid.value?.querySelector(':focus-visible')
  await nextTick()
  if (focused && document.activeElement === document.body) focusColumn(selection.holder?.id)
})

onMounted(() => {
  if (board.carriers.length === 0) grid.value?.querySelector<HTMLElement>('.empty-party button')?.focus()
})

function addCharacter(partyId: string) {
  selection.partyId = partyId
  void useActionStore().runAction('party.addCharacter')
}
</script>

<template>
  <div class="board" :class="{ 'long-values': hasLongLoadValues, compact: board.arrangement.isCompact }">
    <PartyStrip />
    <div class="columns">
      <div ref="grid" class="grid" :class="{ 'multi-party': isMultiParty }" :style="gridStyle">
        <div
          v-for="{ party, holders } in columnGroups"
          :key="party.id"
          class="group"
          :style="{ gridColumn: `span ${Math.max(1, holders.length)}` }"
        >
          <PartyTab v-if="isMultiParty" :party class="party-tab" />
          <HolderColumn v-for="holder in holders" :key="holder.id" :holder class="aligned" />
          <div v-if="holders.length === 0" class="empty-party">
            <h2>Who is in {{ isMultiParty ? party.name : 'the party' }}?</h2>
            <p class="muted">
              Each character gets a column. Drag things between columns, and watch the meters.
            </p>
            <button class="button primary" :data-add-to="party.id" @click="addCharacter(party.id)">
              <Plus />Add a character
            </button>
          </div>
        </div>
        <CardList
          v-if="railCarriers.length > 0"
          class="rail"
          :holders="railCarriers"
          :column-count="board.arrangement.railColumnCount"
          :shows-status="board.arrangement.showsCardStatus"
        >
          <template #before="{ holder, previousHolder }">
            <template v-for="party in parties" :key="party.id">
              <PartyTab
                v-if="isMultiParty && party.id === holder.party && party.id !== previousHolder?.party"
                :party
                class="rail-tab"
              />
            </template>
          </template>
        </CardList>
        <div class="stashes" :class="{ single: closedStashes.length === 0, closed: !board.openStash }">
          <CardList v-if="closedStashes.length > 0" class="stash-lines" :holders="closedStashes" />
          <HolderColumn
            v-if="board.openStash"
            :key="board.openStash.id"
            :holder="board.openStash"
            :class="closedStashes.length === 0 ? 'aligned' : 'open-stash'"
          />
        </div>
      </div>
      <component
        :is="overlays.panel.component"
        v-if="overlays.panel"
        :key="overlays.panel.key"
        v-bind="overlays.panel.props"
      />
    </div>
  </div>
</template>

<style scoped>
.board {
  display: flex;
  flex-direction: column;
  height: 100%;
  user-select: none;
}
.columns {
  display: flex;
  flex: 1;
  gap: 8px;
  /* At a high zoom the page scrolls, so that an inventory keeps a few rows. */
  min-height: 360px;
  padding: 0 14px;
}
/* Rows: party tabs, column headers, inventories. A header grows to show its penalties whole, and the others follow. */
.grid {
  display: grid;
  flex: 1;
  grid-template-rows: auto auto minmax(0, 1fr);
  justify-content: start;
  min-width: 0;
  overflow: auto hidden;
}
.group,
.stashes.single {
  display: grid;
  grid-row: 1 / -1;
  grid-template: subgrid / subgrid;
}
.party-tab {
  grid-area: 1 / 1 / 2 / -1;
  margin-bottom: 5px;
}
.grid .aligned {
  grid-row: 2 / 4;
  grid-template-rows: subgrid;
}
.rail {
  grid-row: 1 / -1;
}
.rail-tab {
  grid-column: 1 / -1;
}
.stashes {
  display: flex;
  grid-row: 1 / -1;
  flex-direction: column;
  gap: 4px 0;
  min-height: 0;
}
.stashes.single {
  gap: 0;
}
.stashes .stash-lines {
  flex: none;
  gap: 2px;
  max-height: 40%;
}
.closed .stash-lines {
  max-height: 100%;
}
.open-stash {
  flex: 1;
}
.empty-party {
  display: grid;
  grid-row: 2 / 4;
  gap: 12px;
  place-content: center;
  justify-items: center;
  padding: 24px;
  border: 1px dashed var(--line);
  border-radius: 12px;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
