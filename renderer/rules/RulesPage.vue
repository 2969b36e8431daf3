<script setup lang="ts">
import { computed } from 'vue'
import { explainRules, GENERAL_RULINGS, isHouseRule } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import CarrierMeters from './CarrierMeters.vue'
import RuleSectionList from './RuleSectionList.vue'
import RuleSetChooser from './RuleSetChooser.vue'
import CampaignSettings from './CampaignSettings.vue'
import TierTable from './TierTable.vue'

const campaign = useCampaignStore()
const sections = computed(() => explainRules(campaign.rules, campaign.units))
</script>

<template>
  <div class="rules">
    <article>
      <header>
        <h2>
          {{ campaign.rules.name }}
          <span v-if="isHouseRule(campaign.state, campaign.rules)" class="chip">House rule</span>
        </h2>
        <p class="muted">{{ campaign.rules.summary }}</p>
      </header>
      <TierTable caption="Tiers" :tiers="campaign.rules.tiers" with-example />
      <TierTable v-if="campaign.rules.beastTiers" caption="Beasts" :tiers="campaign.rules.beastTiers" />
      <TierTable v-if="campaign.rules.vehicleTiers" caption="Vehicles" :tiers="campaign.rules.vehicleTiers" />
      <RuleSectionList title="How it works" :sections />
      <RuleSectionList
        v-if="campaign.rules.rulings.length > 0"
        title="Rulings"
        introduction="Where the text is unclear or silent, this is what Haversack does."
        :sections="campaign.rules.rulings"
      />
      <RuleSectionList title="In every system" :sections="GENERAL_RULINGS" />
    </article>
    <div class="sidebar stack">
      <RuleSetChooser class="card" />
      <CampaignSettings class="card" />
      <CarrierMeters class="card" />
    </div>
  </div>
</template>

<style scoped>
.rules {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 310px;
  gap: 32px;
  align-items: start;
  max-width: 1180px;
  margin: 0 auto;
  padding: 24px 24px 48px;
  overflow-wrap: anywhere;
}
article {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 26px;
}
h2 {
  margin-bottom: 6px;
  font-size: 26px;
}
h2 .chip {
  font-family: var(--sans);
  vertical-align: middle;
}
header p {
  max-width: 70ch;
  font-size: 14px;
}
.rules :deep(h3) {
  font-size: 17px;
}
.card {
  padding: 14px;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--card);
}
@media (max-width: 820px) {
  .rules {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
