<script setup lang="ts">
import {
  ChevronDown,
  ChevronRight,
  CircleHelp,
  EyeClosed,
  EyeOff,
  Feather,
  Flag,
  Hand,
  Link,
  PersonStanding,
  Pin,
  Trash,
  TriangleAlert,
  Users,
} from '@lucide/vue'
import { dequal } from 'dequal/lite'
import { type Component, computed, useTemplateRef } from 'vue'
import { isContainer, type Item, type RowValues } from '#shared'
import { useClockStore } from '../stores/clock'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { usePlayersStore } from '../stores/players'
import { getItemIcon } from '../ui/icons'
import { useDraggable } from '../components/drag-and-drop'
import { type RowMark, type RowView, buildRowView } from './row-view'

const MARK_ICONS: Record<RowMark, Component> = {
  worn: PersonStanding,
  wielded: Hand,
  attuned: Link,
  owned: Users,
  hidden: EyeOff,
  unidentified: CircleHelp,
  unrevealed: EyeClosed,
  weightless: Feather,
  pinned: Pin,
  mustTake: Flag,
  junk: Trash,
}

const { item, getDraggedIds } = defineProps<{
  item: Item
  depth: number
  open?: boolean | null
  selected: boolean
  values: RowValues
  getDraggedIds: (id: string) => string[]
}>()
const campaign = useCampaignStore()
useDraggable(useTemplateRef('row'), () => ({ itemIds: getDraggedIds(item.id) }))

const { state } = campaign
const view = computed<RowView>((previousView) => {
  // Only containers and items with an `owner` depend on other records. Other rows track just the settings and rules.
  void (isContainer(item) || item.owner ? campaign.state : [campaign.settings, campaign.rules])
  const nextView = buildRowView(
    state,
    item,
    item.unrevealed !== undefined && usePlayersStore().isLive,
    item.flame?.lit && useClockStore().pendingSeconds,
  )
  return previousView && dequal(previousView, nextView) ? previousView : nextView
})

const isCountable = computed(
  () =>
    item.quantity > 1 || (!item.flame && (item.category === 'ammunition' || item.category === 'consumable')),
)
const adjustQuantity = (delta: number) =>
  campaign.runCommand({ type: 'adjustQuantity', itemId: item.id, delta })
</script>

<template>
  <div
    :id="`row-${item.id}`"
    ref="row"
    role="treeitem"
    class="row"
    :aria-label="view.label"
    :aria-level="depth + 1"
    :aria-expanded="open ?? undefined"
    :aria-selected="selected"
    :title="item.notes ? `${view.label}\n${item.notes}` : view.label"
    :data-id="item.id"
  >
    <i v-for="level in Math.min(depth, 5)" :key="level" class="indent-guide" />
    <component :is="getItemIcon(item)" class="muted" />
    <span class="middle" :class="{ container: isContainer(item) }">
      <span class="name clipped" elementtiming="row">{{ item.name }}</span>
      <span
        v-if="open !== null"
        class="toggle"
        :class="{ open }"
        @click="useLayoutStore().setCollapsed(item.id)"
        @dblclick.stop
      >
        <component :is="open ? ChevronDown : ChevronRight" />
      </span>
      <component :is="MARK_ICONS[mark]" v-for="mark in view.marks" :key="mark" class="mark" />
      <TriangleAlert v-if="view.overfull" class="mark error-text" />
      <span v-for="chip in view.chips" :key="chip" class="chip" :class="{ 'error-text': view.overfull }">
        {{ chip }}</span
      ></span
    >
    <span v-if="values !== 'weight' && view.value" class="value tabular">{{ view.value }}</span>
    <template v-if="values !== 'value'">
      <span v-if="view.weight" class="weight muted tabular">{{ view.weight }}</span>
      <span v-else class="unknown-weight chip" title="No weight yet. Click to give it one" data-opens-editor
        >?</span
      >
    </template>
    <span v-if="isCountable" class="stepper" aria-hidden="true" @dblclick.stop>
      <span title="One fewer (−)" @click="adjustQuantity(-1)">−</span>
      <span title="One more (+)" @click="adjustQuantity(1)">+</span>
    </span>
  </div>
</template>

<style scoped>
.row {
  position: absolute;
  inset: 0 5px auto;
  display: flex;
  gap: 5px;
  align-items: center;
  height: 30px;
  padding: 0 7px;
  border-radius: 6px;
  cursor: grab;
  contain: strict;
}
.row:hover {
  background: color-mix(in srgb, var(--text) 5%, transparent);
}
.row[aria-selected='true'] {
  background: var(--gold-wash);
}
.indent-guide {
  flex: none;
  align-self: stretch;
  width: 11px;
  background: linear-gradient(var(--line) 0 0) 8px 0 / 1px 100% no-repeat;
}
.name {
  margin-left: 3px;
}
.middle {
  display: flex;
  flex: 1;
  gap: inherit;
  align-items: center;
  min-width: 0;
}
/* The fill chip wraps into the hidden overflow before the name is truncated. The tooltip still includes it. */
.container {
  flex-wrap: wrap;
  align-content: start;
  height: 100%;
  overflow: hidden;
}
.container .name {
  flex: 1 1 72px;
  max-width: max-content;
  font-weight: 600;
  line-height: 30px;
}
.toggle {
  display: grid;
  flex: none;
  place-items: center;
  width: 20px;
  height: 26px;
  margin: 0 -5px;
  color: var(--muted);
  cursor: pointer;
}
/* In a narrow column, hide an expanded container's chevron to leave more width for its name. */
.compact .row {
  inset-inline: 2px;
  gap: 4px;
  padding: 0 5px;
  font-size: 12.5px;
}
.compact .name {
  margin-left: 1px;
}
.compact .row:not(:hover, .cursor) .open {
  display: none;
}
.compact .chip {
  padding-inline: 4px;
  word-spacing: -2px;
}
.compact .weight {
  min-width: 14px;
}
.row .value + .weight {
  min-width: 25px;
}
.value {
  flex: none;
  color: var(--gold);
  font-size: 11.5px;
}
.mark,
.toggle .lucide {
  width: 12px;
  height: 12px;
}
/* A click replaces the chevron, and the list cannot find the row of a detached event target. */
.toggle .lucide {
  pointer-events: none;
}
.mark:not(.error-text) {
  color: var(--muted);
}
:not(.chip) + .chip {
  margin-left: auto;
}
.weight {
  flex: none;
  min-width: 24px;
  text-align: right;
}
.unknown-weight {
  cursor: pointer;
  color: var(--tier-1);
}
/* On hover it replaces the numbers at the end of the row, where a click to select is unlikely to land. */
.stepper,
.row:hover:has(.stepper) :is(.value, .weight) {
  display: none;
}
.row:hover .stepper {
  display: flex;
  flex: none;
  gap: 2px;
  margin-right: -3px;
}
.stepper span {
  width: 19px;
  border-radius: 5px;
  background: var(--gold-wash);
  color: var(--gold);
  font-weight: 600;
  line-height: 22px;
  text-align: center;
  cursor: pointer;
}
.stepper span:hover {
  background: var(--gold-fill);
  color: var(--on-gold);
}
</style>
