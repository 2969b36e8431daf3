<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { findEncumbrance, getTierSeverity, type Holder } from '#shared'
import { useDropTarget } from '../components/drag-and-drop'
import { useActionStore } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { type DropTarget, useDragStore } from '../stores/drag'
import { useSelectionStore } from '../stores/selection'

/** The frame of a holder's column or card: its accessible region, drop target and context menu. */
const { holder, list, axis } = defineProps<{
  holder: Holder
  /** Hit-tests a drop. Without it, every drop goes to the holder itself. */
  list?: { getDropTarget(clientX: number, clientY: number): DropTarget | undefined } | null
  /** The direction in which this region and its siblings are ordered. */
  axis: 'horizontal' | 'vertical'
}>()
const campaign = useCampaignStore()
const selection = useSelectionStore()
const drag = useDragStore()

const isDropTarget = computed(() => drag.dropTarget?.holderId === holder.id)
/** The severity of the tier after the drop, or the maximum if the drop would be rejected. */
const severity = computed(() => {
  if (!isDropTarget.value) return undefined
  const { value, error } = drag.dropPreview ?? {}
  const nextEncumbrance = value && findEncumbrance(value.nextState, holder.id)
  return error ? 3 : nextEncumbrance && getTierSeverity(nextEncumbrance.tier, nextEncumbrance.tiers.length)
})

const getColumnGroup = (other: Holder | undefined) => (other?.kind === 'stash' ? 'stashes' : other?.party)
const side = useDropTarget(useTemplateRef('region'), axis, {
  getDropTarget: (clientX, clientY) =>
    list ? list.getDropTarget(clientX, clientY) : { holderId: holder.id, locationId: holder.id },
  canDropColumn: (id) =>
    id !== holder.id &&
    holder.id !== campaign.settings.loot &&
    getColumnGroup(campaign.state.get('holders', id)) === getColumnGroup(holder),
  dropColumn(holderId, side) {
    const holders = campaign.state.getSorted('holders')
    const before = side === 'before' ? holder : holders[holders.indexOf(holder) + 1]
    void campaign.runCommand({ type: 'reorderHolder', holderId, before: before?.id ?? null })
  },
})

function showMenu(event: MouseEvent) {
  if (event.target instanceof HTMLInputElement) return
  event.preventDefault()
  void useActionStore().showMenu(holder.name, 'holder', event)
}
</script>

<template>
  <section
    ref="region"
    role="region"
    class="region"
    :class="[
      axis,
      side && `insert-${side}`,
      { 'drop-target': isDropTarget, stash: holder.kind === 'stash', absent: holder.presence },
    ]"
    :aria-label="holder.name"
    :data-holder="holder.id"
    :data-severity="severity"
    @pointerdown="selection.focusHolder(holder.id)"
    @focusin="selection.focusHolder(holder.id)"
    @contextmenu="showMenu"
  >
    <slot />
  </section>
</template>

<style scoped>
.region {
  position: relative;
  min-width: 0;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--card);
}
.vertical {
  border-radius: 9px;
}
.stash {
  border-style: dashed;
}
.stash,
.absent {
  background: var(--well);
}
.region.drop-target {
  outline: 2px solid var(--bar, var(--gold-fill));
  outline-offset: -2px;
}
.insert-before {
  box-shadow: -6px 0 0 -2px var(--gold);
}
.insert-after {
  box-shadow: 6px 0 0 -2px var(--gold);
}
.vertical.insert-before {
  box-shadow: 0 -5px 0 -2px var(--gold);
}
.vertical.insert-after {
  box-shadow: 0 5px 0 -2px var(--gold);
}
</style>
