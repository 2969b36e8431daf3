<script setup lang="ts">
import { computed } from 'vue'
import { formatRoundedValue, getContentTotals, type Holder } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useDragStore } from '../stores/drag'

const { holder } = defineProps<{ holder: Holder }>()
const campaign = useCampaignStore()
const drag = useDragStore()

const valueText = computed(() => {
  const { stackCount, value } = getContentTotals(campaign.state, holder.id)
  return stackCount === 0 ? 'empty' : formatRoundedValue(value, campaign.settings.coins)
})
const dropError = computed(() =>
  drag.dropTarget?.holderId === holder.id ? drag.dropPreview?.error : undefined,
)
</script>

<template>
  <div class="line">
    <slot />
    <span class="value muted small tabular">{{ valueText }}</span>
    <p v-if="dropError" class="drop-error floating error-text small">{{ dropError.message }}</p>
  </div>
</template>

<style scoped>
.line {
  display: flex;
  gap: 5px;
  align-items: center;
  height: 24px;
  padding: 0 26px 0 10px;
}
.value {
  margin-left: auto;
}
.drop-error {
  position: absolute;
  inset: 100% 0 auto;
  z-index: 2;
  padding: 4px 8px;
}
</style>
