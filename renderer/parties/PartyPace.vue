<script setup lang="ts">
import { computed } from 'vue'
import {
  formatCount,
  formatSpeed,
  formatTierPhrase,
  type PartyEncumbrance,
  needsTeam,
  getTierSeverity,
  type Encumbrance,
  findEncumbrance,
} from '#shared'
import { useClockStore } from '../stores/clock'
import { formatOverlandPace } from '../components/format-overland-pace'
import { useCampaignStore } from '../stores/campaign'
import { usePreviewStore } from '../stores/preview'

const { encumbrance, nextEncumbrance } = defineProps<{
  encumbrance: PartyEncumbrance
  nextEncumbrance?: PartyEncumbrance
}>()
const campaign = useCampaignStore()
const previewStore = usePreviewStore()

function formatPace({ pace }: PartyEncumbrance) {
  if (!pace) return undefined
  const { tier, tiers } = pace.slowest
  return {
    text: formatSpeed(pace.speed, campaign.rules),
    severity: pace.speed.equals(0) ? 3 : getTierSeverity(tier, tiers.length),
  }
}
const currentPace = computed(() => formatPace(encumbrance))
const nextPace = computed(() => formatPace(nextEncumbrance ?? encumbrance))

const overlandText = computed(() => {
  const speeds = [encumbrance, nextEncumbrance].flatMap((party) => party?.pace?.speed ?? [])
  return formatOverlandPace(campaign.state, speeds, useClockStore().journey)
})

function formatTierStatus({ holder, tier, tiers }: Encumbrance, otherCount = 0) {
  const isCurrentTier = findEncumbrance(campaign.state, holder.id)?.tier === tier
  const subject = otherCount > 0 ? `${holder.name} and ${formatCount(otherCount, 'other')}` : holder.name
  const verb = otherCount > 0 ? 'are' : 'is'
  return `${subject} ${isCurrentTier ? verb : 'would be'} ${formatTierPhrase(tiers[tier]?.name ?? '')}`
}

/** Names the slowest traveller and, if different, the character in the worst tier, whom the party total would hide. */
const paceReason = computed(() => {
  const { pace, total, worst } = nextEncumbrance ?? encumbrance
  if (!pace) return total.watched ? 'Loads count as 0' : 'Nobody is here'
  const { slowest, tiedCount, isUniform } = pace
  if (needsTeam(previewStore.preview?.nextState ?? campaign.state, slowest))
    return `${slowest.holder.name} needs a team`
  const slowestText =
    slowest.tier > 0
      ? formatTierStatus(slowest, tiedCount)
      : !isUniform && `${slowest.holder.name} sets the pace`
  const worstText = worst && worst.tier > 0 && worst !== slowest && formatTierStatus(worst)
  return [slowestText, worstText].filter(Boolean).join('; ') || 'Everyone at full speed'
})
</script>

<template>
  <div role="group" aria-label="Pace">
    <p v-if="currentPace && nextPace" class="tabular">
      <b
        >Speed <span :data-severity="currentPace.severity">{{ currentPace.text }}</span>
        <span v-if="nextPace.text !== currentPace.text" :data-severity="nextPace.severity">
          → {{ nextPace.text }}</span
        ></b
      >
    </p>
    <p v-else class="tabular"><b>Not travelling</b></p>
    <p v-if="overlandText" class="clipped tabular small">{{ overlandText }}</p>
    <p class="clipped muted small" :title="paceReason">{{ paceReason }}</p>
  </div>
</template>

<style scoped>
p {
  line-height: 1.2;
}
[data-severity] {
  color: var(--tier);
}
</style>
