<script setup lang="ts">
import { Ellipsis, EyeOff } from '@lucide/vue'
import { useTimeoutFn } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { findEncumbrance, getContentTotals, getRootHolder, type Holder } from '#shared'
import { useDraggableColumn } from '../components/drag-and-drop'
import { focusAdjacentColumn } from '../components/focus-navigation'
import RevealButton from '../players/RevealButton.vue'
import { useActionStore } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useDragStore } from '../stores/drag'
import { useLayoutStore } from '../stores/layout'
import { useSelectionStore } from '../stores/selection'
import CardLoad from './CardLoad.vue'
import HolderRegion from './HolderRegion.vue'
import ItemList from './ItemList.vue'
import StashLine from './StashLine.vue'
import { useNearViewport } from './use-near-viewport'

const FLYOUT_DELAY_MS = 700
const FLYOUT_SIZE = { width: 224, height: 300 }

/** A holder whose inventory is closed: a carrier's meter, or a stash's single line. */
const { holder } = defineProps<{ holder: Holder; showsStatus?: boolean }>()
const campaign = useCampaignStore()
const layout = useLayoutStore()
const selection = useSelectionStore()
const drag = useDragStore()
const openButton = useTemplateRef('openButton')
const list = useTemplateRef('list')

const encumbrance = computed(() => findEncumbrance(campaign.state, holder.id))
const isNearViewport = useNearViewport(openButton)
useDraggableColumn(openButton, () => (holder.id === campaign.settings.loot ? undefined : holder.id))

const matchCount = computed(() => {
  const { state } = campaign
  let count = 0
  for (const id of layout.highlight?.matches ?? [])
    if (state.get('items', id) && getRootHolder(state, id).id === holder.id) count++
  return count
})

// A resting drag opens the inventory beside the card. Opening a column would move another holder under the pointer.
const flyoutStyle = shallowRef<Record<string, string>>()
function openFlyout() {
  const bounds = openButton.value?.getBoundingClientRect()
  if (!bounds || getContentTotals(campaign.state, holder.id).stackCount === 0) return
  const height = Math.min(FLYOUT_SIZE.height, innerHeight)
  flyoutStyle.value = {
    left: `${Math.max(0, bounds.left - FLYOUT_SIZE.width)}px`,
    top: `${Math.min(bounds.top, innerHeight - height)}px`,
    width: `${FLYOUT_SIZE.width}px`,
    height: `${height}px`,
  }
}
const flyoutTimer = useTimeoutFn(openFlyout, FLYOUT_DELAY_MS, { immediate: false })
watch(
  () => drag.dropTarget?.holderId === holder.id,
  (isDropTarget) => {
    if (isDropTarget) return flyoutTimer.start()
    flyoutTimer.stop()
    flyoutStyle.value = undefined
  },
)

const moveFocus = (direction: 1 | -1) => focusAdjacentColumn(openButton.value, direction)
</script>

<template>
  <HolderRegion :holder :list axis="vertical" class="card" :class="{ carrier: encumbrance }">
    <button
      ref="openButton"
      class="open-button"
      :aria-label="`Expand ${holder.name}`"
      :title="`Open ${holder.name}`"
      :data-focus-target="holder.id"
      @click="layout.focusEntity(holder.id)"
      @focus-column="openButton?.focus()"
      @focus="selection.select([])"
      @keydown.left.exact.prevent="moveFocus(-1)"
      @keydown.up.exact.prevent="moveFocus(-1)"
      @keydown.right.exact.prevent="moveFocus(1)"
      @keydown.down.exact.prevent="moveFocus(1)"
    />
    <component
      :is="encumbrance ? CardLoad : StashLine"
      v-bind="encumbrance ? { encumbrance, isNearViewport, showsStatus } : { holder }"
      class="content"
    >
      <h2 class="clipped">{{ holder.name }}</h2>
      <EyeOff
        v-if="holder.hidden"
        class="muted"
        role="img"
        aria-hidden="false"
        aria-label="Hidden from the players"
      />
      <RevealButton v-if="!encumbrance" :holder compact />
      <span v-if="matchCount" class="matches chip" :title="`${matchCount} found here`">{{ matchCount }}</span>
    </component>
    <button
      class="menu-button icon-button"
      aria-haspopup="menu"
      :aria-label="`${holder.name}’s menu`"
      @click="useActionStore().showMenu(holder.name, 'holder', $event)"
    >
      <Ellipsis />
    </button>
    <div v-if="flyoutStyle" class="flyout floating" :style="flyoutStyle">
      <h3 class="clipped">{{ holder.name }}</h3>
      <ItemList ref="list" :holder />
    </div>
  </HolderRegion>
</template>

<style scoped>
.open-button {
  position: absolute;
  inset: -1px;
  border-radius: inherit;
  outline-offset: -2px;
}
.card:hover .open-button {
  background: color-mix(in srgb, var(--text) 4%, transparent);
}
.content {
  pointer-events: none;
}
h2,
h3 {
  font-size: 13px;
}
.content > .lucide {
  width: 12px;
  height: 12px;
}
.matches {
  background: var(--gold-fill);
  color: var(--on-gold);
  font-weight: 600;
}
.menu-button {
  position: absolute;
  top: 0;
  right: 0;
  width: 24px;
  height: 24px;
  color: var(--muted);
  outline-offset: -2px;
}
.flyout {
  position: fixed;
  z-index: 15;
  display: flex;
  flex-direction: column;
}
h3 {
  flex: none;
  padding: 6px 12px;
}
</style>
