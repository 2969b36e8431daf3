<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import type { SaveStatus } from '#shared'
import { invoke } from '../api'
import { useCampaignStore } from '../stores/campaign'
import { exportCampaign } from './export-campaign'

defineProps<{ status: SaveStatus }>()
const campaign = useCampaignStore()
const retrySave = () => invoke('retrySave')
</script>

<template>
  <section
    v-if="status.state === 'failed' || status.backupFailure"
    :aria-label="status.state === 'failed' ? 'Saving has failed' : 'Backing up has failed'"
  >
    <TriangleAlert class="error-text" />
    <p v-if="status.state === 'failed'" role="alert">
      <strong class="error-text">{{ status.cause }}</strong>
      Your changes are safe while this window stays open, and Haversack keeps trying.
    </p>
    <p v-else role="alert">
      <strong class="error-text">No backup could be made. {{ status.backupFailure }}</strong>
      Your changes are still being saved, and Haversack keeps trying.
    </p>
    <button class="button small" @click="retrySave">Try again</button>
    <button class="button small primary" @click="exportCampaign(campaign.id ?? '')">Save a copy…</button>
  </section>
</template>

<style scoped>
section {
  display: flex;
  gap: 10px;
  align-items: center;
  padding: 7px 16px;
  border-bottom: 1px solid var(--danger);
  background: color-mix(in srgb, var(--danger) 8%, var(--card));
}
p {
  flex: 1;
}
</style>
