<script setup lang="ts">
import { BowArrow, Ellipsis, Eye, Moon, Rabbit, Sparkles, Store, Swords, UserPlus } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import {
  getPartyCharacters,
  getPartyMembers,
  getRecoverableAmmunition,
  isPresent,
  formatCount,
  formatTotalLoad,
  formatRoundedValue,
  getPartyEncumbrance,
  getEntityName,
  getPartyWealth,
  getTierSeverity,
} from '#shared'
import { useClockStore } from '../stores/clock'
import LoadValues from '../components/LoadValues.vue'
import LoadMeter from '../components/LoadMeter.vue'
import { useActionStore } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { usePreviewStore } from '../stores/preview'
import { useSelectionStore } from '../stores/selection'
import PartyPace from './PartyPace.vue'
import PartySupplies from './PartySupplies.vue'

const ClockLine = defineAsyncComponent(() => import('../clock/ClockLine.vue'))

const campaign = useCampaignStore()
const clock = useClockStore()
const selection = useSelectionStore()
const previewStore = usePreviewStore()
const actions = useActionStore()

const party = computed(() => selection.party)
const encumbrance = computed(() => getPartyEncumbrance(campaign.state, party.value.id))
const nextEncumbrance = computed(() => {
  const nextState = previewStore.preview?.nextState
  return nextState?.get('parties', party.value.id) && getPartyEncumbrance(nextState, party.value.id)
})
const total = computed(() => (nextEncumbrance.value ?? encumbrance.value).total)
const load = computed(() => formatTotalLoad(encumbrance.value.total.load, campaign.units))
const nextLoad = computed(() => formatTotalLoad(total.value.load, campaign.units))
const characterCount = computed(() => getPartyCharacters(campaign.state, party.value.id).length)
const wealth = computed(() =>
  formatRoundedValue(getPartyWealth(campaign.state, party.value.id), campaign.settings.coins),
)
const canRecoverAmmunition = computed(() =>
  getPartyMembers(campaign.state, party.value.id).some(
    (holder) => isPresent(holder) && getRecoverableAmmunition(holder).length > 0,
  ),
)
/** Only rules with a party gauge mention enchantments. Under others, the button appears with the first one. */
const usesEnchantments = computed(() => campaign.rules.partyGauge || campaign.state.getCount('effects') > 0)
const effectCount = computed(
  () =>
    campaign.state.getSorted('effects').filter(({ target, off }) => target === party.value.id && !off).length,
)
</script>

<template>
  <div class="strip" role="group" :aria-label="party.name">
    <div class="title">
      <h2 class="clipped" :title="party.name">{{ party.name }}</h2>
      <p class="clipped muted small">{{ formatCount(characterCount, 'character') }} · {{ wealth }}</p>
    </div>
    <template v-if="characterCount > 0">
      <div
        v-if="campaign.rules.partyGauge"
        class="gauge opens-dialog"
        @click="actions.runAction('party.sum')"
      >
        <div class="load-row">
          <LoadValues
            :load-state="encumbrance.total"
            :next-load-state="nextEncumbrance?.total"
            :suffix="total.tier > 0 ? '' : 'together'"
          />
          <span
            v-if="total.tier > 0"
            class="tier clipped small"
            :data-severity="getTierSeverity(total.tier, total.tiers.length)"
            >{{ total.tiers[total.tier]?.name }}</span
          >
        </div>
        <LoadMeter
          :load-state="encumbrance.total"
          :next-load-state="nextEncumbrance?.total"
          label="Party load"
        />
        <button class="cover" aria-label="How the party’s total adds up" />
      </div>
      <div v-else class="total">
        <p class="tabular">
          <b>{{ load }}</b>
        </p>
        <p v-if="nextLoad !== load" class="preview-value small">→ {{ nextLoad }}</p>
        <p v-else class="muted small">{{ characterCount > 1 ? 'carried together' : 'carried' }}</p>
      </div>
      <PartyPace class="pace" :encumbrance :next-encumbrance />
      <PartySupplies class="supplies" :party-id="party.id" />
    </template>
    <div class="buttons">
      <button
        v-if="canRecoverAmmunition"
        class="button"
        title="Recover half the ammunition that the party has spent"
        @click="actions.runAction('party.recoverAmmunition')"
      >
        <BowArrow /><span class="button-label">Recover ammunition</span>
      </button>
      <button
        v-if="characterCount > 0 && usesEnchantments"
        class="button"
        title="Enchant"
        @click="actions.runAction('party.enchant')"
      >
        <Sparkles /><span class="button-label">Enchant</span
        ><span v-if="effectCount" class="chip">{{ effectCount }}</span>
      </button>
      <template v-if="campaign.rules.watchOurStuff && (characterCount > 0 || party.combat)">
        <button
          class="button"
          title="Watch Our Stuff"
          :aria-pressed="Boolean(party.watcher)"
          @click="actions.runAction('party.watch')"
        >
          <Eye /><span class="button-label">Watch Our Stuff</span>
        </button>
        <button
          class="button"
          title="Combat phase: while it is on, Watch Our Stuff can be neither declared nor ended"
          role="switch"
          :aria-checked="Boolean(party.combat)"
          @click="actions.runAction('party.combat')"
        >
          <Swords /><span class="button-label">Combat phase</span>
        </button>
      </template>
      <button v-if="characterCount > 0" class="button" title="End day" @click="actions.runAction('day.end')">
        <Moon /><span class="button-label">End day</span>
      </button>
      <button
        v-if="characterCount > 0"
        class="icon-button run"
        aria-label="Run for it"
        title="Run for it, or rebalance"
        @click="actions.runAction('plan.flee')"
      >
        <Rabbit />
      </button>
      <button
        class="icon-button"
        aria-label="Catalogue"
        title="Catalogue"
        @click="actions.runAction('catalogue.open')"
      >
        <Store />
      </button>
      <button
        class="icon-button add-character"
        aria-label="Add character"
        title="Add character"
        @click="actions.runAction('party.addCharacter')"
      >
        <UserPlus />
      </button>
      <button
        class="icon-button"
        aria-label="Party menu"
        title="Party menu"
        aria-haspopup="menu"
        @click="actions.showMenu(party.name, 'party', $event)"
      >
        <Ellipsis />
      </button>
    </div>
  </div>
  <ClockLine v-if="clock.deadlines.length > 0 || campaign.settings.tracksLight" />
  <p v-if="party.watcher" class="watch">
    <Eye />
    <span>
      <b>{{ getEntityName(campaign.state, party.watcher) }} watches our stuff</b>: out of the battle, cannot
      attack, takes damage as normal, and may use items on self or others. Every character’s load counts as 0.
    </span>
  </p>
</template>

<style scoped>
.strip {
  display: flex;
  flex: none;
  gap: 16px;
  align-items: center;
  height: 62px;
  padding: 0 16px;
}
.strip > * {
  min-width: 0;
}
.title {
  flex: none;
  max-width: min(190px, 17vw);
}
h2 {
  font-size: 16px;
}
/* The gauge and the pace shrink first: even a fraction of a pixel would clip the supplies text. */
.gauge {
  --cover: -4px -6px -6px;
  flex: 1 100000 190px;
  min-width: 150px;
  max-width: 300px;
}
.load-row {
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: space-between;
  margin-bottom: 3px;
}
.load-row :deep(.load-values) {
  font-size: 13px;
}
.pace {
  flex: 1 100000 170px;
  max-width: 230px;
  min-width: 110px;
}
/* As wide as its caption, so that a preview does not shift the layout. */
.total {
  flex: none;
  min-width: 88px;
}
.strip :deep(.preview-value) {
  color: var(--gold);
  font-weight: 600;
}
.buttons {
  display: flex;
  flex: none;
  gap: 2px;
  align-items: center;
  margin-left: auto;
}
.buttons .button {
  position: relative;
  margin-right: 4px;
  padding: 0 10px;
}
.watch {
  display: flex;
  gap: 8px;
  align-items: center;
  margin: 0 16px 10px;
  padding: 7px 12px;
  border-radius: var(--radius);
  background: var(--gold-wash);
}
.watch .lucide {
  color: var(--gold);
}
.tier {
  color: var(--tier);
  font-weight: 600;
}
@media (max-width: 1340px) {
  .button-label {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .buttons .button {
    padding: 0 8px;
  }
  .strip {
    gap: 14px;
  }
}
@media (max-width: 1000px) {
  .run {
    display: none;
  }
}
@media (max-width: 860px) {
  .supplies,
  .total,
  .add-character {
    display: none;
  }
}
/* The party's menu has all of these. */
@media (max-width: 660px) {
  .buttons .button,
  .title p {
    display: none;
  }
  .gauge {
    min-width: 130px;
  }
  .title {
    max-width: 16vw;
  }
}
@media (max-height: 520px) {
  .strip {
    height: 46px;
  }
}
</style>
