<script setup lang="ts">
import { Coins } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import {
  type CoinGroup,
  countCoins,
  formatCoins,
  formatCoinsByOwner,
  formatOwnerPossessive,
  formatRoundedValue,
  getCoinsValue,
  isHiddenFromPurse,
  getContentTotals,
  getOwnerWealth,
  groupCoinStacks,
  type Holder,
  type Item,
} from '#shared'
import { useActionStore } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useDraggable } from '../components/drag-and-drop'
import { isInPurse } from '../components/list-rows'

const { holder } = defineProps<{ holder: Holder }>()
const campaign = useCampaignStore()

const stacks = computed(() => getContentTotals(campaign.state, holder.id).coinStacks)
const formatStacks = (coinStacks: Item[]) => formatCoins(countCoins(coinStacks), campaign.settings.coins)

/** Formats the value of `groups` with `label`, or returns no line if there are none. */
function formatSummaryLine(groups: CoinGroup[], label: string): string[] {
  if (groups.length === 0) return []
  const { coins } = campaign.settings
  const value = getCoinsValue(countCoins(groups.flatMap((group) => group.stacks)), coins)
  return [`${formatRoundedValue(value, coins)} ${label}`]
}

/** Up to four lines: the holder's own coins, those carried for other owners, those set down, and hidden ones. */
const lines = computed(() => {
  const { state } = campaign
  const isHiddenStack = (stack: Item) => isHiddenFromPurse(state, holder.id, stack)
  const groups = groupCoinStacks(
    state,
    holder.id,
    stacks.value.filter((stack) => !isHiddenStack(stack)),
  )
  const carriedGroups = groups.filter(({ isSetDown }) => !isSetDown)
  const otherGroups = carriedGroups.filter(({ ownerId }) => ownerId)
  const soleOwnerId = otherGroups.length === 1 ? otherGroups[0]?.ownerId : undefined
  return [
    ...carriedGroups.filter(({ ownerId }) => !ownerId).map((group) => formatStacks(group.stacks)),
    ...formatSummaryLine(
      otherGroups,
      `of ${soleOwnerId ? formatOwnerPossessive(campaign.state, soleOwnerId) : `${otherGroups.length} owners`}`,
    ),
    ...formatSummaryLine(
      groups.filter(({ isSetDown }) => isSetDown),
      'set down',
    ),
    ...formatSummaryLine(groupCoinStacks(state, holder.id, stacks.value.filter(isHiddenStack)), 'hidden'),
  ]
})
const tooltip = computed(() =>
  [formatCoinsByOwner(campaign.state, holder.id, stacks.value), 'Add, pay, give or split coins']
    .filter(Boolean)
    .join('\n'),
)
const wealthText = computed(
  () =>
    holder.kind === 'character' &&
    formatRoundedValue(getOwnerWealth(campaign.state, holder.id), campaign.settings.coins),
)
// Only loose coins are dragged from here, because every other stack has its own row.
useDraggable(useTemplateRef('purse'), () => {
  const looseStacks = stacks.value.filter((stack) => isInPurse(stack, holder.id))
  return looseStacks.length > 0
    ? { itemIds: looseStacks.map(({ id }) => id), label: formatStacks(looseStacks) }
    : undefined
})
</script>

<template>
  <button
    ref="purse"
    class="purse muted"
    :title="tooltip"
    @click="useActionStore().runAction('holder.coins')"
  >
    <Coins />
    <span class="for-screen-readers">Coins:</span>
    <span class="lines">
      <span class="first-line">
        <span class="coins">{{ lines[0] ?? 'No coins' }}</span>
        <span
          v-if="wealthText"
          class="wealth tabular small"
          :title="`All that ${holder.name} owns, coins and things`"
          ><span>worth {{ wealthText }}</span></span
        >
      </span>
      <span v-for="line in lines.slice(1)" :key="line" class="clipped">+ {{ line }}</span>
    </span>
  </button>
</template>

<style scoped>
.purse {
  --line-height: 16px;
  position: relative;
  display: flex;
  flex: none;
  gap: 6px;
  align-items: start;
  padding: 8px 10px 9px;
  line-height: var(--line-height);
  border-top: 1px solid var(--line);
  font-size: 12px;
  text-align: left;
  outline-offset: -2px;
}
.purse:hover {
  color: var(--text);
}
.lucide {
  flex: none;
  height: var(--line-height);
}
.lines {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
}
.first-line {
  display: flex;
}
.coins {
  min-width: 0;
  overflow-wrap: anywhere;
}
/* The text wraps into the hidden overflow if it does not fit, because a truncated number would mislead. */
.wealth {
  display: flex;
  flex: 1 1 0;
  flex-wrap: wrap;
  justify-content: end;
  height: var(--line-height);
  overflow: hidden;
  white-space: nowrap;
}
.wealth::before {
  content: '';
  width: 8px;
  height: 100%;
}
@media (max-height: 520px) {
  .purse {
    padding-block: 4px 5px;
  }
}
</style>
