<script setup lang="ts">
import { computed } from 'vue'
import { capitalizeFirst, getUnitName, RARITIES, RARITY_LABELS } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import type { MagicForm } from './magic-form'

const form = defineModel<MagicForm>({ required: true })
const { rules, units } = useCampaignStore()

const rarityOptions = [
  { value: undefined, label: 'None' },
  ...RARITIES.map((value) => ({ value, label: capitalizeFirst(RARITY_LABELS[value]) })),
]
const scoreLabel = rules.score?.label ?? 'Score'
const unit = getUnitName(units)
const effectOptions = (
  [
    { value: undefined, label: 'None' },
    { value: 'score atLeast', label: `Raises ${scoreLabel} to` },
    { value: 'score add', label: `Adds to ${scoreLabel}` },
    { value: 'score times', label: `Multiplies ${scoreLabel} by` },
    { value: 'capacity add', label: `Adds to capacity (${unit})` },
    { value: 'capacity times', label: 'Multiplies capacity by' },
    { value: 'load add', label: `Adds to load (${unit})` },
    { value: 'load times', label: 'Multiplies load by' },
  ] as const
).filter(({ value }) => rules.score || !value?.startsWith('score') || value === form.value.effectKind)
const effectHint = computed(
  () =>
    form.value.effectKind &&
    `Applies while it is worn or wielded${form.value.attunement ? ', and attuned' : ''}.`,
)
</script>

<template>
  <div class="stack">
    <div class="fields">
      <SelectField
        v-model="form.rarity"
        label="Rarity"
        name="rarity"
        hint="Only you see this."
        :options="rarityOptions"
      />
      <SelectField
        v-model="form.effectKind"
        label="Effect on its bearer"
        name="effect"
        :options="effectOptions"
        :hint="effectHint"
      />
      <TextField v-if="form.effectKind" v-model="form.amount" label="Amount" name="effectAmount" />
      <TextField
        v-if="form.effectKind === 'score add'"
        v-model="form.upTo"
        label="Up to"
        name="effectUpTo"
        placeholder="No limit"
      />
    </div>
    <CheckField v-model="form.attunement" label="Requires attunement" />
  </div>
</template>
