<script setup lang="ts">
import { computed } from 'vue'
import {
  getCarriedWeight,
  formatCount,
  formatWeightWithUnit,
  formatRoundedValue,
  type Holder,
  getContentTotals,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useDragStore } from '../stores/drag'
import { usePreviewStore } from '../stores/preview'

const { holder } = defineProps<{ holder: Holder }>()
const campaign = useCampaignStore()
const previewStore = usePreviewStore()
const drag = useDragStore()

const totals = computed(() => getContentTotals(campaign.state, holder.id))
const weightText = computed(() =>
  formatWeightWithUnit(getCarriedWeight(campaign.state, holder.id), campaign.units),
)
const nextWeightText = computed(
  () =>
    previewStore.preview &&
    formatWeightWithUnit(getCarriedWeight(previewStore.preview.nextState, holder.id), campaign.units),
)
const dropError = computed(() =>
  drag.dropTarget?.holderId === holder.id ? drag.dropPreview?.error : undefined,
)
</script>

<template>
  <div class="load">
    <p class="total clipped">
      <b>{{ weightText }}</b>
      <b v-if="nextWeightText && nextWeightText !== weightText" class="next-value"> → {{ nextWeightText }}</b>
      <span v-else class="muted small">
        · worth {{ formatRoundedValue(totals.value, campaign.settings.coins) }}</span
      >
    </p>
    <slot />
    <p v-if="dropError" class="error-text small">{{ dropError.message }}</p>
    <p v-else-if="totals.unknownWeightCount > 0" class="unweighed small">
      {{ formatCount(totals.unknownWeightCount, 'stack') }} not weighed.
    </p>
  </div>
</template>

<style scoped>
.load {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 5px;
  padding: 0 12px;
}
.total {
  font-size: 15px;
  line-height: 24px;
}
.next-value {
  color: var(--gold);
}
.unweighed {
  color: var(--tier-1);
}
</style>
