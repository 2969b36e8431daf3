<script setup lang="ts">
import { computed, ref } from 'vue'
import {
  createAdoptRulesCommand,
  isHouseRule,
  parseRuleForm,
  unwrapResult,
  type RuleSystem,
  createRuleFormState,
  getUnitName,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import FormDialog from '../components/FormDialog.vue'
import TextField from '../ui/TextField.vue'
import CapacityFields from './CapacityFields.vue'
import CarrierMeters from './CarrierMeters.vue'
import SizeFields from './SizeFields.vue'
import TierFields from './TierFields.vue'
import TimeFields from './TimeFields.vue'
import WeightFields from './WeightFields.vue'

const OPTIONAL_TIER_TABLES = [
  { path: 'beastTiers', label: 'Beasts have tiers of their own', noun: 'Beast tier' },
  { path: 'vehicleTiers', label: 'Vehicles have tiers of their own', noun: 'Vehicle tier' },
] as const

const { rules } = defineProps<{ rules: RuleSystem }>()
const { state, units } = useCampaignStore()
const title = isHouseRule(state, rules) ? `Edit ${rules.name}` : 'New house rule'
const form = ref(createRuleFormState(rules, units))
const parseResult = computed(() => parseRuleForm(form.value, rules, units))
const buildCommand = () => createAdoptRulesCommand(unwrapResult(parseResult.value))

function toggleTierTable(path: 'beastTiers' | 'vehicleTiers', isEnabled: boolean) {
  form.value[path] = isEnabled
    ? (createRuleFormState(rules, units)[path] ?? form.value.tiers.map((tier) => ({ ...tier })))
    : undefined
}
</script>

<template>
  <FormDialog :title submit="Save and use" :command="buildCommand" :width="1040">
    <div class="layout">
      <div class="sections">
        <div class="name-fields">
          <TextField v-model="form.name" label="Name" name="name" />
          <TextField v-model="form.summary" label="Summary" name="summary" />
        </div>
        <section class="stack">
          <h3>Tiers</h3>
          <TierFields v-model="form.tiers" path="tiers" noun="Tier" />
        </section>
        <CapacityFields v-model="form" />
        <SizeFields v-model="form" />
        <WeightFields v-model="form" />
        <TimeFields v-model="form.time" />
        <section class="stack">
          <h3>The party</h3>
          <div class="fields">
            <TextField v-model="form.hero" label="Hero’s multiplier" name="hero" placeholder="No heroes" />
            <TextField v-model="form.defaultSpeed" label="Usual speed" name="speed.usual" />
            <TextField
              v-model="form.attunementLimit"
              label="Attuned items each"
              name="attunementLimit"
              placeholder="No limit"
            />
            <TextField
              v-model="form.treasureSaleRate"
              label="Treasure sells at (%)"
              name="treasureSaleRate"
              placeholder="50"
            />
          </div>
          <div class="inline">
            <CheckField v-model="form.watchOurStuff" label="Watch Our Stuff" />
            <CheckField v-model="form.partyGauge" label="A gauge for the party’s total" />
          </div>
        </section>
        <section class="stack">
          <h3>Beasts and vehicles</h3>
          <div class="fields">
            <TextField
              v-model="form.bodyWeight"
              :label="`A rider usually weighs (${getUnitName(units)})`"
              name="bodyWeight"
            />
            <TextField
              v-model="form.pull"
              label="A team pulls its capacity times"
              name="pull"
              placeholder="Only the vehicle’s limit counts"
            />
          </div>
          <CheckField v-model="form.firstRiderFree" label="A beast carries one rider for nothing" />
          <template v-for="{ path, label, noun } in OPTIONAL_TIER_TABLES" :key="path">
            <CheckField
              :model-value="form[path] !== undefined"
              :label
              @update:model-value="toggleTierTable(path, $event)"
            />
            <TierFields v-if="form[path]" v-model="form[path]" :path :noun />
          </template>
        </section>
      </div>
      <CarrierMeters class="preview" tabindex="0" aria-label="Preview" />
    </div>
    <template #aside>
      <p v-if="parseResult.error" class="muted">No preview: {{ parseResult.error.message }}</p>
    </template>
  </FormDialog>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 236px;
  gap: 24px;
  align-items: start;
}
.layout :deep(h3) {
  font-size: 16px;
}
.sections {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 22px;
}
.name-fields {
  display: grid;
  grid-template-columns: 1fr 2fr;
  gap: 12px;
  align-items: start;
}
.preview {
  position: sticky;
  max-height: calc(100vh - 160px);
  overflow: auto;
  top: 0;
  padding: 14px;
  border: 1px solid var(--line);
  border-radius: 12px;
}
@media (max-width: 1000px) {
  .layout {
    grid-template-columns: minmax(0, 1fr) 200px;
    gap: 14px;
  }
}
@media (max-width: 760px) {
  .layout {
    grid-template-columns: minmax(0, 1fr);
  }
  .preview {
    position: static;
  }
}
</style>
