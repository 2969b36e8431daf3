<script setup lang="ts">
import { computed } from 'vue'
import { getEditions } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import SegmentedControl from '../ui/SegmentedControl.vue'

const UNIT_OPTIONS = [
  { value: false, label: 'Pounds' },
  { value: true, label: 'Kilograms' },
]

const campaign = useCampaignStore()
const editions = computed(() =>
  getEditions(campaign.rules).map(({ id, name }) => ({ value: id, label: name })),
)
const edition = computed({
  get: () => campaign.settings.edition ?? editions.value[0]?.value,
  set: (id) => void campaign.runCommand({ type: 'editSettings', set: { edition: id } }),
})
const metric = computed({
  get: () => campaign.settings.metric === true,
  set: (isMetric) => void campaign.runCommand({ type: 'editSettings', set: { metric: isMetric || null } }),
})
</script>

<template>
  <section v-if="campaign.rules.measure === 'lb'" class="stack">
    <h3>At this table</h3>
    <SegmentedControl v-model="metric" label="Weights" :options="UNIT_OPTIONS" />
    <SegmentedControl v-if="editions.length > 0" v-model="edition" label="Catalogue" :options="editions" />
    <p class="muted small">
      2 lb is 1 kg.
      <template v-if="editions.length > 0"
        >The edition sets the catalogue’s figures, and leaves what is carried alone.</template
      >
    </p>
  </section>
</template>
