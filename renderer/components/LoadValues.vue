<script setup lang="ts">
import { computed } from 'vue'
import { type LoadState, formatLoad, getTierSeverity } from '#shared'
import { useCampaignStore } from '../stores/campaign'

const { loadState, nextLoadState } = defineProps<{
  loadState: LoadState
  nextLoadState?: LoadState
  suffix?: string
}>()
const campaign = useCampaignStore()
const currentText = computed(() => formatLoad(loadState, campaign.units))
const nextText = computed(() => formatLoad(nextLoadState ?? loadState, campaign.units))
const displayedLoad = computed(() => nextLoadState ?? loadState)
</script>

<template>
  <span class="load-values" :data-severity="getTierSeverity(displayedLoad.tier, displayedLoad.tiers.length)">
    <b>{{ currentText.load }}</b>
    <b v-if="nextText.load !== currentText.load" class="next-value"> → {{ nextText.load }}</b>
    <span class="muted small">
      / {{ currentText.capacity }}
      <b v-if="nextText.capacity !== currentText.capacity" class="next-value">→ {{ nextText.capacity }}</b>
      {{ suffix }}
    </span>
  </span>
</template>

<style scoped>
.load-values {
  flex: none;
  max-width: 100%;
  overflow: hidden;
  font-size: 15px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.compact .load-values {
  font-size: 13px;
}
.next-value {
  color: var(--tier);
}
</style>
