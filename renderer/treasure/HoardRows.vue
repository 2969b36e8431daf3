<script setup lang="ts">
import { Lock, LockOpen, RefreshCw } from '@lucide/vue'
import {
  formatCoins,
  formatNumber,
  formatValue,
  formatWeightWithUnit,
  getItemsValue,
  getNewItemWeight,
  type HoardRow,
  type NewItem,
  sumFractions,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { getItemIcon } from '../ui/icons'

defineProps<{ rows: HoardRow[] }>()
defineEmits<{ reroll: [row: HoardRow]; toggleLock: [row: HoardRow] }>()
const campaign = useCampaignStore()

function formatItem({ name, quantity, coin }: NewItem) {
  if (coin) return formatCoins({ [coin]: quantity }, campaign.settings.coins)
  return quantity > 1 ? `${name} ×${formatNumber(quantity)}` : name
}

const formatRow = ({ items }: HoardRow) => items.map(formatItem).join(', ') || 'Nothing'

function formatRowWeight({ items }: HoardRow) {
  const weights = items.flatMap((item) => getNewItemWeight(item, campaign.rules) ?? [])
  return weights.length < items.length ? '?' : formatWeightWithUnit(sumFractions(weights), campaign.units, 1)
}
</script>

<template>
  <ul aria-label="Rolled treasure">
    <li v-for="(row, index) in rows" :key="index" :class="{ locked: row.isLocked }">
      <component :is="getItemIcon(row.items[0] ?? {})" class="muted" />
      <span class="name"
        >{{ formatRow(row) }} <span v-if="row.kind === 'magic'" class="chip">magic</span></span
      >
      <span class="tabular">{{ formatValue(getItemsValue(row.items), campaign.settings.coins) }}</span>
      <span class="tabular muted">{{ formatRowWeight(row) }}</span>
      <button
        type="button"
        class="icon-button"
        data-repeatable
        title="Keep this when rolling again"
        :aria-label="`Lock ${formatRow(row)}`"
        :aria-pressed="row.isLocked === true"
        @click="$emit('toggleLock', row)"
      >
        <component :is="row.isLocked ? Lock : LockOpen" />
      </button>
      <button
        type="button"
        class="icon-button"
        data-repeatable
        title="Roll this again"
        :aria-label="`Roll ${formatRow(row)} again`"
        :disabled="row.isLocked"
        @click="$emit('reroll', row)"
      >
        <RefreshCw />
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto minmax(64px, auto) auto auto;
  align-content: start;
  margin: 0;
  padding: 0;
  overflow: auto;
}
li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  gap: 6px;
  align-items: center;
  padding-left: 8px;
  border-radius: 6px;
}
.locked {
  background: var(--gold-wash);
}
.tabular {
  text-align: end;
}
button {
  color: var(--muted);
}
[aria-pressed='true'] {
  color: var(--gold);
}
</style>
