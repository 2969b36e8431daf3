<script setup lang="ts">
import { computed } from 'vue'
import type Fraction from 'fraction.js'
import {
  computePortableShare,
  formatList,
  formatRoundedValue,
  formatWeightWithUnit,
  getItemsValue,
  getNewItemWeight,
  type NewItem,
  sumFractions,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useSelectionStore } from '../stores/selection'

const props = defineProps<{ items: NewItem[]; target?: Fraction }>()
const campaign = useCampaignStore()
const selection = useSelectionStore()
const formatWorth = (value: Fraction) => formatRoundedValue(value, campaign.settings.coins)
const value = computed(() => getItemsValue(props.items))
const weight = computed(() =>
  sumFractions(props.items.flatMap((item) => getNewItemWeight(item, campaign.rules) ?? [])),
)

const deviationText = computed(() => {
  const { target } = props
  const difference = target && value.value.sub(target)
  if (!target || !difference || difference.abs().mul(20).lte(target)) return undefined
  return difference.gt(0)
    ? `The locked rows are ${formatWorth(difference)} over the target.`
    : `This mix falls ${formatWorth(difference.abs())} short: add coins or gems.`
})

const portableText = computed(() => {
  const { id, name } = selection.party
  const share = computePortableShare(campaign.state, id, props.items)
  if (!share) return undefined
  const percent = value.value.gt(0) ? ` (${share.value.div(value.value).mul(100).floor().valueOf()}%)` : ''
  const amount = share.isEverything ? 'all of it' : `${formatWorth(share.value)} of it${percent}`
  const names = formatList(share.slowedCarriers.map((holder) => holder.name))
  return names
    ? `Already weighed down: ${names}. The others could carry ${amount} at full speed.`
    : `${name} could carry ${amount} at full speed.`
})
</script>

<template>
  <div class="summary" role="group" aria-label="Totals" aria-live="polite">
    <p>
      <strong>Worth {{ formatWorth(value) }} · {{ formatWeightWithUnit(weight, campaign.units, 1) }}</strong>
    </p>
    <p v-if="deviationText" class="error-text">{{ deviationText }}</p>
    <p v-if="portableText">{{ portableText }}</p>
  </div>
</template>

<style scoped>
.summary {
  padding: 8px 8px 0;
  border-top: 1px solid var(--line);
}
</style>
