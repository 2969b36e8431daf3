<script setup lang="ts">
import { type RuleFormState, getUnitName } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { ROUNDING_OPTIONS } from './rounding-options'

const FORMULA_OPTIONS: { value: RuleFormState['kind']; label: string }[] = [
  { value: 'linear', label: 'A multiple of a score' },
  { value: 'square', label: 'A score squared' },
  { value: 'table', label: 'A table by score' },
  { value: 'fixed', label: 'The same for everyone' },
]

const form = defineModel<RuleFormState>({ required: true })
const unitName = getUnitName(useCampaignStore().units)
</script>

<template>
  <section class="stack">
    <h3>Capacity</h3>
    <div class="fields">
      <SelectField v-model="form.kind" label="Capacity is" :options="FORMULA_OPTIONS" />
      <TextField
        v-if="form.kind === 'fixed'"
        v-model="form.amount"
        :label="`Capacity (${unitName})`"
        name="capacity.amount"
      />
      <template v-else>
        <TextField v-model="form.scoreLabel" label="Name of the score" name="score.label" />
        <TextField v-model="form.defaultScore" label="Usual score" name="score.usual" />
      </template>
    </div>
    <div v-if="form.kind === 'linear'" class="fields">
      <TextField v-model="form.times" :label="`For each point (${unitName})`" name="capacity.times" />
      <TextField v-model="form.plus" :label="`Plus (${unitName})`" name="capacity.plus" placeholder="0" />
      <TextField
        v-model="form.atLeast"
        :label="`At least (${unitName})`"
        name="capacity.atLeast"
        placeholder="0"
      />
    </div>
    <div v-else-if="form.kind === 'square'" class="fields">
      <TextField v-model="form.over" label="Score × score, divided by" name="capacity.over" />
      <TextField
        v-model="form.roundFrom"
        label="Rounded when it reaches"
        name="capacity.roundFrom"
        placeholder="Never"
      />
      <TextField v-model="form.times" :label="`Then times (${unitName})`" name="capacity.times" />
    </div>
    <template v-else-if="form.kind === 'table'">
      <TextField
        v-model="form.values"
        :label="`For scores 1; 2; 3… (${unitName})`"
        name="capacity.values"
        multiline
      />
      <div class="fields">
        <TextField
          v-model="form.every"
          label="Past the table, every so many points"
          name="capacity.beyond.every"
        />
        <TextField v-model="form.beyondTimes" label="Multiply it by" name="capacity.beyond.times" />
      </div>
    </template>
    <div class="fields">
      <SelectField v-model="form.rounding.capacity" label="Final capacity is" :options="ROUNDING_OPTIONS" />
      <SelectField v-model="form.rounding.load" label="Total load is" :options="ROUNDING_OPTIONS" />
    </div>
  </section>
</template>
