<script setup lang="ts">
import { computed } from 'vue'
import { summarizeSupplies } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { usePreviewStore } from '../stores/preview'

const { partyId } = defineProps<{ partyId: string }>()
const campaign = useCampaignStore()
const previewStore = usePreviewStore()

const summary = computed(() => summarizeSupplies(campaign.state, partyId))
/** The first of `headline` and `detail` that the previewed command would change. */
const previewText = computed(() => {
  const nextSummary = previewStore.preview && summarizeSupplies(previewStore.preview.nextState, partyId)
  const changedKey = (['headline', 'detail'] as const).find(
    (key) => nextSummary?.[key] !== summary.value?.[key],
  )
  return changedKey && nextSummary?.[changedKey]
})
</script>

<template>
  <div
    v-if="summary"
    role="group"
    aria-label="Supplies"
    title="Days until someone goes without. Each uses their own supplies and the party’s, but not a companion’s"
  >
    <p class="clipped tabular">
      <b :class="{ 'error-text': summary.isShort }">{{ summary.headline }}</b>
    </p>
    <p v-if="previewText" class="clipped preview-value small">→ {{ previewText }}</p>
    <p v-else class="clipped muted small">{{ summary.detail }}</p>
  </div>
</template>
