<script setup lang="ts">
import { computed } from 'vue'
import {
  type Modifier,
  formatCount,
  findModifiedScore,
  formatNumber,
  formatSpeed,
  formatWeightWithUnit,
  type Holder,
  toDisplayUnits,
  formatLoad,
  getTierSpeed,
  getEncumbrance,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import BaseDialog from '../ui/BaseDialog.vue'
import TierBadge from '../ui/TierBadge.vue'

const { holder } = defineProps<{ holder: Holder }>()
const campaign = useCampaignStore()
const encumbrance = computed(() =>
  getEncumbrance(campaign.state, campaign.state.get('holders', holder.id) ?? holder),
)
const formattedLoad = computed(() => formatLoad(encumbrance.value, campaign.units))

type Weight = Modifier['amount']
const formatDisplayWeight = (weight: Weight) => formatNumber(toDisplayUnits(weight, campaign.units), 4)
const formatModifierRows = (modifiers: Modifier[]) =>
  modifiers
    .toSorted((a, b) => a.operation.localeCompare(b.operation))
    .map(({ name, operation, amount }) => [
      name,
      operation === 'times'
        ? `× ${formatNumber(amount, 4)}`
        : `${amount.lt(0) ? '−' : '+'} ${formatDisplayWeight(amount.abs())}`,
    ])
const formatRoundingRows = (unrounded: Weight, rounded: Weight) =>
  unrounded.equals(rounded)
    ? []
    : [[`${formatDisplayWeight(unrounded)}, rounded`, formatDisplayWeight(rounded)]]

const sections = computed(() => {
  const {
    carried,
    loadModifiers,
    transferModifiers,
    exactLoad,
    realLoad,
    load,
    watched,
    base,
    heroBonus,
    capacityModifiers,
    exactCapacity,
    capacity,
  } = encumbrance.value
  const { score } = campaign.rules
  const modifiedScore = findModifiedScore(campaign.state, holder)
  const modifiedScoreText =
    modifiedScore &&
    `Base, from ${score?.label} ${formatNumber(modifiedScore.score)} (${modifiedScore.itemNames.join(', ')})`
  const isBaseFromScore = score && holder.score !== undefined && !base.equals(holder.score)
  return [
    {
      name: 'Load',
      total: load,
      rows: [
        ['Things and coins', formatDisplayWeight(carried)],
        ...formatModifierRows([...loadModifiers, ...transferModifiers]),
        ...formatRoundingRows(exactLoad, realLoad),
        ...(watched ? [['Watch Our Stuff', '× 0']] : []),
      ],
    },
    {
      name: 'Capacity',
      total: capacity,
      rows: [
        [
          modifiedScoreText ?? (isBaseFromScore ? `Base, from ${score.label} ${holder.score}` : 'Base'),
          formatDisplayWeight(base),
        ],
        ...(heroBonus ? [['Hero bonus', `× ${formatNumber(heroBonus)}`]] : []),
        ...formatModifierRows(capacityModifiers),
        ...formatRoundingRows(exactCapacity, capacity),
      ],
    },
  ]
})
</script>

<template>
  <BaseDialog :title="`${holder.name}’s load`" :width="600">
    <div class="fields sections">
      <dl v-for="{ name, total, rows } in sections" :key="name">
        <div v-for="([label, amount], index) in rows" :key="index">
          <dt class="muted">{{ label }}</dt>
          <dd class="tabular">{{ amount }}</dd>
        </div>
        <div class="total">
          <dt>{{ name }}</dt>
          <dd class="tabular">{{ formatWeightWithUnit(total, campaign.units, 4) }}</dd>
        </div>
      </dl>
    </div>
    <p v-if="encumbrance.unknownWeightCount > 0" class="error-text">
      Not counted: {{ formatCount(encumbrance.unknownWeightCount, 'stack') }} with no known weight.
    </p>
    <table class="data-table">
      <thead class="muted small">
        <tr>
          <th>Tier</th>
          <th>Load</th>
          <th>Speed</th>
          <th>Effects</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="(tier, index) in encumbrance.tiers"
          :key="index"
          :aria-current="index === encumbrance.tier"
        >
          <td><TierBadge :load-state="{ tier: index, tiers: encumbrance.tiers }" /></td>
          <td class="tabular">
            {{
              tier.from
                ? `${tier.from.reached ? 'from' : 'over'} ${formattedLoad.thresholds[index - 1]}`
                : 'from 0'
            }}
          </td>
          <td class="tabular">
            {{ formatSpeed(getTierSpeed(encumbrance.fullSpeed, tier), campaign.rules) }}
          </td>
          <td>{{ tier.effects.join('. ') || 'None' }}</td>
        </tr>
      </tbody>
    </table>
  </BaseDialog>
</template>

<style scoped>
.sections {
  gap: 32px;
  align-items: end;
}
dl,
dd {
  margin: 0;
}
dl div {
  display: flex;
  gap: 12px;
  justify-content: space-between;
  padding: 2px 0;
}
.total {
  margin-top: 3px;
  border-top: 1px solid var(--line);
  font-weight: 600;
}
</style>
