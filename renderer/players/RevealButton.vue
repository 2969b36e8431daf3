<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { computed } from 'vue'
import { formatCount, formatNumber, getContentTotals, getUnrevealedStacks, type Holder } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { usePlayersStore } from '../stores/players'

const { holder } = defineProps<{
  holder: Holder
  /** For a stash's single line: an icon, and only while a player view is live. */
  compact?: boolean
}>()
const campaign = useCampaignStore()
const players = usePlayersStore()

// The totals keep their identity until the stash changes, so an edit elsewhere does not recount it.
const totals = computed(() => getContentTotals(campaign.state, holder.id))
const { state } = campaign
const stackCount = computed(() => totals.value.stackCount && getUnrevealedStacks(state, holder.id).length)
const title = computed(() =>
  stackCount.value > 0
    ? `Reveal ${formatCount(stackCount.value, 'new stack')} to the players`
    : `Reveal ${holder.name} to the players`,
)
</script>

<template>
  <button
    v-if="(stackCount > 0 || holder.unrevealed) && (players.isLive || !compact)"
    class="reveal"
    :class="
      players.isLive && !compact ? 'button small' : ['icon-button', { muted: !players.isLive, compact }]
    "
    aria-label="Reveal"
    :title
    @click="campaign.runCommand({ type: 'revealStash', holderId: holder.id })"
    @dblclick.stop
  >
    <template v-if="players.isLive && !compact"
      >Reveal<b v-if="stackCount > 0" class="tabular">{{ formatNumber(stackCount) }}</b></template
    >
    <Eye v-else />
  </button>
</template>

<style scoped>
.reveal.button {
  gap: 5px;
  border-color: var(--gold);
  background: var(--gold-wash);
  color: var(--gold);
}
.reveal.compact {
  position: relative;
  z-index: 1;
  width: 22px;
  height: 22px;
  color: var(--gold);
  pointer-events: auto;
}
</style>
