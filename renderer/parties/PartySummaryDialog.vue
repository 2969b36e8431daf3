<script setup lang="ts">
import { computed } from 'vue'
import {
  formatSpeed,
  formatValue,
  type LoadState,
  isPresent,
  getPartyEncumbrance,
  getPartyMembers,
  type Party,
  getPartyWealth,
  formatLoad,
  getEncumbrance,
  getTravelSpeed,
  getOwnerWealth,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import BaseDialog from '../ui/BaseDialog.vue'
import TierBadge from '../ui/TierBadge.vue'

const { party } = defineProps<{ party: Party }>()
const campaign = useCampaignStore()

const encumbrance = computed(() => getPartyEncumbrance(campaign.state, party.id))
const formatMoney = (value: ReturnType<typeof getOwnerWealth>) => formatValue(value, campaign.settings.coins)
function formatLoadRatio(loadState: LoadState) {
  const { load, capacity } = formatLoad(loadState, campaign.units)
  return `${load} / ${capacity}`
}
</script>

<template>
  <BaseDialog :title="`${party.name}: loads and wealth`" :width="720">
    <table class="data-table" tabindex="0">
      <thead class="muted small">
        <tr>
          <th>Who</th>
          <th>Load</th>
          <th>Tier</th>
          <th>Speed</th>
          <th>Owns</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="holder in getPartyMembers(campaign.state, party.id)"
          :key="holder.id"
          :class="{ muted: holder.kind !== 'character' || !isPresent(holder) }"
        >
          <th scope="row" class="holder-name clipped">
            {{ holder.name }} {{ holder.presence && `(${holder.presence})` }}
          </th>
          <td class="tabular">{{ formatLoadRatio(getEncumbrance(campaign.state, holder)) }}</td>
          <td><TierBadge :load-state="getEncumbrance(campaign.state, holder)" /></td>
          <td class="tabular">{{ formatSpeed(getTravelSpeed(campaign.state, holder), campaign.rules) }}</td>
          <td class="tabular">
            {{ holder.kind === 'character' ? formatMoney(getOwnerWealth(campaign.state, holder.id)) : '' }}
          </td>
        </tr>
        <tr>
          <th scope="row" colspan="4">The party’s own things and fund</th>
          <td class="tabular">{{ formatMoney(getOwnerWealth(campaign.state, party.id)) }}</td>
        </tr>
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Together</th>
          <td class="tabular">{{ formatLoadRatio(encumbrance.total) }}</td>
          <td><TierBadge v-if="campaign.rules.partyGauge" :load-state="encumbrance.total" /></td>
          <td class="tabular">
            {{ encumbrance.pace && formatSpeed(encumbrance.pace.speed, campaign.rules) }}
          </td>
          <td class="tabular">{{ formatMoney(getPartyWealth(campaign.state, party.id)) }}</td>
        </tr>
      </tfoot>
    </table>
    <p class="muted small">
      The total counts the characters who are here. Penalties come from each one’s own load, since no item can
      lie on two backs.
    </p>
  </BaseDialog>
</template>

<style scoped>
.data-table :is(th, td):last-child {
  text-align: end;
}
.holder-name {
  max-width: 170px;
}
</style>
