<script setup lang="ts">
import { Layers } from '@lucide/vue'
import {
  formatWeight,
  excludeNestedItems,
  sumFractions,
  getItemWeight,
  getNewItemWeight,
  getSplitError,
  ZERO,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useDragStore } from '../stores/drag'
import { getItemIcon } from '../ui/icons'
import { isCarrierPayload } from './carrier-payload'

const { state, rules, units } = useCampaignStore()
const { payload, items, label } = useDragStore()
const singleStack = items.length === 1 ? items[0] : undefined
const singleItem = payload?.item ?? singleStack
const weight = payload?.item
  ? getNewItemWeight(payload.item, rules)
  : sumFractions(excludeNestedItems(state, items).map((item) => getItemWeight(state, item) ?? ZERO))
</script>

<template>
  <div class="card">
    <component
      :is="isCarrierPayload(payload) ? payload.icon : singleItem ? getItemIcon(singleItem) : Layers"
      class="muted"
    />
    <span class="clipped">{{ singleItem?.quantity === 1 ? singleItem.name : label }}</span>
    <span v-if="singleStack" class="muted small tabular">{{
      getSplitError(singleStack) ? 'moves whole' : 'Shift splits'
    }}</span>
    <span v-if="!isCarrierPayload(payload)" class="weight muted tabular">{{
      weight ? formatWeight(weight, units) : '?'
    }}</span>
  </div>
</template>

<style scoped>
.card {
  display: flex;
  gap: 8px;
  align-items: center;
  min-width: 200px;
  max-width: 300px;
  height: 36px;
  padding: 0 10px;
  border: 1px solid var(--gold);
  border-radius: 6px;
  background: var(--gold-wash);
}
.weight {
  margin-left: auto;
}
</style>
