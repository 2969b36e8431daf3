<script setup lang="ts">
import { computed } from 'vue'
import { formatExampleScore, type Tier, buildTierTable } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import TierBadge from '../ui/TierBadge.vue'

/** `withExample` adds columns for a default character, so it does not apply to beast or vehicle tiers. */
const { tiers } = defineProps<{ caption: string; tiers: Tier[]; withExample?: boolean }>()
const campaign = useCampaignStore()
const rows = computed(() => buildTierTable(tiers, campaign.rules, campaign.units))
</script>

<template>
  <section>
    <h3>{{ caption }}</h3>
    <table :aria-label="caption">
      <thead class="muted small">
        <tr>
          <th scope="col">Tier</th>
          <th scope="col" :class="{ optional: withExample }">Of capacity</th>
          <th v-if="withExample" scope="col">{{ formatExampleScore(campaign.rules) }}</th>
          <th v-if="withExample" scope="col">Speed</th>
          <th scope="col">Effect</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ threshold, example, speed, effects }, tier) in rows" :key="tier">
          <th scope="row"><TierBadge :load-state="{ tier, tiers }" /></th>
          <td class="tabular" :class="{ optional: withExample }">{{ threshold }}</td>
          <td v-if="withExample" class="tabular">{{ example }}</td>
          <td v-if="withExample" class="tabular">{{ speed }}</td>
          <td class="effects" :class="{ muted: effects.length === 0 }">{{ effects.join('. ') || 'None' }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
table {
  width: 100%;
  margin-top: 8px;
  border: 1px solid var(--line);
  border-radius: 12px;
  border-spacing: 0;
  background: var(--card);
  overflow-wrap: normal;
}
th,
td {
  padding: 8px 0 8px 14px;
  text-align: start;
}
thead th {
  font-weight: 500;
}
tbody :is(th, td) {
  border-top: 1px solid var(--line);
}
.badge {
  max-width: 170px;
}
.effects {
  width: 36%;
  padding-right: 14px;
  overflow-wrap: anywhere;
}
@media (max-width: 1000px) {
  .optional {
    display: none;
  }
}
</style>
