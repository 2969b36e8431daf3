<script setup lang="ts">
import { computed } from 'vue'
import { formatSpeed, getPartyEncumbrance, type Party } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useSelectionStore } from '../stores/selection'

const { party } = defineProps<{ party: Party }>()
const campaign = useCampaignStore()
const selection = useSelectionStore()
const pace = computed(() => getPartyEncumbrance(campaign.state, party.id).pace)
</script>

<template>
  <button :aria-pressed="selection.party.id === party.id" @click="selection.partyId = party.id">
    <span class="label">
      <b class="clipped">{{ party.name }}</b>
      <span v-if="pace" class="small tabular">speed {{ formatSpeed(pace.speed, campaign.rules) }}</span>
    </span>
  </button>
</template>

<style scoped>
button {
  min-width: 0;
  height: 25px;
  border-bottom: 2px solid var(--line);
  color: var(--muted);
  outline-offset: -2px;
}
[aria-pressed='true'] {
  border-color: var(--gold-fill);
}
[aria-pressed='true'] b {
  color: var(--text);
}
.label {
  display: inline-flex;
  gap: 8px;
  align-items: baseline;
  max-width: 100%;
  padding: 0 4px;
}
b {
  font-weight: 600;
}
</style>
