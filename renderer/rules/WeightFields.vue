<script setup lang="ts">
import {
  capitalizeFirst,
  CATEGORIES,
  type Category,
  CATEGORY_LABELS,
  formatOneUnit,
  type RuleFormState,
  getUnitName,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { ROUNDING_OPTIONS } from './rounding-options'

const form = defineModel<RuleFormState>({ required: true })
const { units } = useCampaignStore()
const categories = CATEGORIES.filter((category) => category !== 'coin')

function setFree(category: Category, isFree: boolean) {
  form.value.free = categories.filter((option) =>
    option === category ? isFree : form.value.free.includes(option),
  )
}
</script>

<template>
  <section class="stack">
    <h3>Coins and items</h3>
    <div class="fields">
      <TextField
        v-model="form.coinsPerUnit"
        :label="`Coins that weigh ${formatOneUnit(units)}`"
        name="coinWeight.per"
        placeholder="Coins weigh nothing"
      />
      <template v-if="form.coinsPerUnit.trim()">
        <TextField
          v-model="form.freeCoins"
          label="Coins carried free"
          name="coinWeight.free"
          placeholder="0"
        />
        <SelectField v-model="form.coinRounding" label="Their weight is" :options="ROUNDING_OPTIONS" />
        <TextField
          v-model="form.maxCoinWeight"
          :label="`At most (${getUnitName(units)})`"
          name="coinWeight.atMost"
          placeholder="No limit"
        />
      </template>
    </div>
    <fieldset class="inline">
      <legend class="muted small">These count for nothing</legend>
      <CheckField
        v-for="category in categories"
        :key="category"
        :model-value="form.free.includes(category)"
        :label="capitalizeFirst(CATEGORY_LABELS[category])"
        @update:model-value="setFree(category, $event)"
      />
    </fieldset>
    <CheckField v-if="form.free.length > 0" v-model="form.onlyWorn" label="Only while worn" />
    <div class="fields">
      <TextField
        v-model="form.defaultWeight"
        :label="`An item with no weight counts as (${getUnitName(units)})`"
        name="defaultWeight"
        placeholder="Unknown, and flagged"
      />
      <TextField
        v-model="form.unwornArmourAdds"
        :label="`Armour that is not worn adds (${getUnitName(units)})`"
        name="unwornArmourAdds"
        placeholder="0"
      />
    </div>
    <div class="fields">
      <TextField
        v-model="form.gearAllowance"
        :label="`Odds and ends, in all (${getUnitName(units)})`"
        name="gearAllowance"
        placeholder="0"
      />
      <TextField
        v-model="form.unwornBackpackWeight"
        :label="`A free backpack, not worn (${getUnitName(units)})`"
        name="unwornBackpackWeight"
        placeholder="0"
      />
      <TextField
        v-model="form.extraBackpackWeight"
        :label="`Each after the first (${getUnitName(units)})`"
        name="extraBackpackWeight"
        placeholder="0"
      />
    </div>
    <CheckField v-model="form.roundsContentsDown" label="A container’s contents are rounded down to fit" />
    <CheckField v-model="form.wholeBundles" label="A bundle that is begun counts in full" />
  </section>
</template>

<style scoped>
legend {
  margin-bottom: 5px;
  padding: 0;
  font-weight: 500;
}
</style>
