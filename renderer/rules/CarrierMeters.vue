<script setup lang="ts">
import { computed } from 'vue'
import { formatSpeed, findEncumbrance } from '#shared'
import LoadValues from '../components/LoadValues.vue'
import LoadMeter from '../components/LoadMeter.vue'
import { useCampaignStore } from '../stores/campaign'
import { usePreviewStore } from '../stores/preview'
import TierBadge from '../ui/TierBadge.vue'

const campaign = useCampaignStore()
const previewStore = usePreviewStore()
const meters = computed(() =>
  campaign.state.getSorted('holders').flatMap(({ id, name }) => {
    const loadState = findEncumbrance(campaign.state, id)
    const after = previewStore.preview && findEncumbrance(previewStore.preview.nextState, id)
    return loadState ? { id, name, loadState, after } : []
  }),
)
</script>

<template>
  <section class="stack">
    <h3>Under these rules</h3>
    <div
      v-for="{ id, name, loadState, after } in meters"
      :key="id"
      role="group"
      :aria-label="name"
      class="carrier"
    >
      <div class="row">
        <span class="name clipped" :title="name">{{ name }}</span>
        <TierBadge :load-state="after ?? loadState" />
      </div>
      <div class="row">
        <LoadValues :load-state="loadState" :next-load-state="after" /><span class="clipped muted small"
          >Speed {{ formatSpeed((after ?? loadState).speed, campaign.rules) }}</span
        >
      </div>
      <LoadMeter :load-state="loadState" :next-load-state="after" :label="`${name}’s load`" show-thresholds />
    </div>
    <p v-if="meters.length === 0" class="muted">Add a character on the board, and their meter shows here.</p>
  </section>
</template>

<style scoped>
.carrier {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  padding-bottom: 16px;
  white-space: nowrap;
}
.row {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 8px;
  align-items: center;
  justify-content: space-between;
}
.name {
  font-weight: 600;
}
</style>
