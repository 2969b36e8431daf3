<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import {
  type Command,
  formatCount,
  getDaysLeft,
  formatDuration,
  getTimestamp,
  parseDuration,
  type Effect,
  type EffectInput,
  toFraction,
  formatNumber,
  formatWeight,
  getLastDay,
  LIMITS,
  getPartyMembers,
  getEntityName,
  parseNumber,
  throwDomainError,
  toAmount,
  getUnitName,
} from '#shared'
import { useClockStore } from '../stores/clock'
import { useCampaignStore } from '../stores/campaign'
import { createNumberField, weightField } from '../components/field-codecs'
import { toPatch, parseOptionalField, parseNameField, unwrapField } from '../ui/form'
import FormDialog from '../components/FormDialog.vue'
import { toOption } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const OPERATION_OPTIONS = [
  { value: 'add', label: 'Add' },
  { value: 'subtract', label: 'Subtract' },
  { value: 'times', label: 'Multiply by' },
] as const
const PROPERTY_OPTIONS = [
  { value: 'capacity', label: 'Capacity' },
  { value: 'load', label: 'Load' },
] as const

const { partyId, targetId } = defineProps<{ partyId: string; targetId: string }>()
const campaign = useCampaignStore()
const targetOptions = [
  { value: partyId, label: 'The whole party' },
  ...getPartyMembers(campaign.state, partyId).map(toOption),
]
const effects = computed(() =>
  campaign.state
    .getSorted('effects')
    .filter(({ target }) => targetOptions.some(({ value }) => value === target)),
)

const editingId = ref<string>()
const emptyForm = {
  name: '',
  target: targetId,
  on: 'capacity' as Effect['on'],
  operation: 'add' as (typeof OPERATION_OPTIONS)[number]['value'],
  amount: '',
  days: '',
}
const form = reactive({ ...emptyForm })
// Without this, the fields of a removed enchantment would be submitted as a new one.
watch(effects, () => {
  if (!editingId.value || campaign.state.get('effects', editingId.value)) return
  editingId.value = undefined
  Object.assign(form, emptyForm)
})
const getRemainingDays = (effect: Effect) => getDaysLeft(effect, campaign.settings.day)
const getCurrentTime = () => getTimestamp(campaign.settings) + useClockStore().pendingSeconds
const formatTimeLeft = ({ endsAt }: Effect) =>
  endsAt === undefined ? undefined : formatDuration(Math.max(1, endsAt - getCurrentTime()))

/** A number, alone or followed by "days", counts calendar days. Any other unit is measured by the clock. */
function parseExpiry(text: string): Pick<EffectInput, 'lastDay' | 'endsAt'> {
  const daysText = text.replace(/\s*d(ays?)?\s*$/i, '')
  if (/[a-z]/i.test(daysText))
    return { lastDay: undefined, endsAt: getCurrentTime() + unwrapField('lastDay', parseDuration(text)) }
  const days = parseOptionalField('lastDay', daysText, (text) =>
    parseNumber(text, { min: 1, max: LIMITS.day, integer: true }),
  )
  return { lastDay: days && getLastDay(days.valueOf(), campaign.settings.day), endsAt: undefined }
}

function startEditing(effect: Effect) {
  const { name, target, on, operation } = effect
  const amount = toFraction(effect.amount)
  const field = operation === 'times' ? createNumberField() : weightField
  editingId.value = effect.id
  Object.assign(form, { name, target, on, operation: amount.lt(0) ? 'subtract' : operation })
  Object.assign(form, {
    amount: field.format(toAmount(amount.abs())),
    days: formatTimeLeft(effect) ?? String(getRemainingDays(effect) ?? ''),
  })
}

function buildCommand(): Command {
  const name = parseNameField(form.name)
  const magnitude = (form.operation === 'times' ? createNumberField() : weightField).parse(
    'amount',
    form.amount,
  )
  if (magnitude === undefined) throwDomainError('empty', 'An amount is needed.', { field: 'amount' })
  const effect: EffectInput = {
    name,
    target: form.target,
    on: form.on,
    operation: form.operation === 'times' ? 'times' : 'add',
    amount: form.operation === 'subtract' ? toAmount(toFraction(magnitude).neg()) : magnitude,
    ...parseExpiry(form.days),
  }
  const editedEffect = campaign.state.get('effects', editingId.value)
  return editedEffect
    ? { type: 'editEffect', effectId: editedEffect.id, set: toPatch(effect) }
    : { type: 'addEffect', effect }
}

function formatEffectSummary(effect: Effect) {
  const amount = toFraction(effect.amount)
  const changeText =
    effect.operation === 'times'
      ? `× ${formatNumber(amount)}`
      : `${amount.lt(0) ? '−' : '+'}${formatWeight(amount.abs(), campaign.units)}`
  const days = getRemainingDays(effect)
  const timeLeft = days === undefined ? formatTimeLeft(effect) : formatCount(days, 'day')
  return `${getEntityName(campaign.state, effect.target)}: ${effect.on} ${changeText}${timeLeft ? `, ${timeLeft} left` : ''}`
}
</script>

<template>
  <FormDialog title="Enchantments" :submit="editingId ? 'Save' : 'Cast'" :command="buildCommand" :width="520">
    <ul v-if="effects.length > 0">
      <li v-for="effect in effects" :key="effect.id">
        <label>
          <input
            type="checkbox"
            role="switch"
            :checked="!effect.off"
            @change="
              campaign.runCommand({
                type: 'editEffect',
                effectId: effect.id,
                set: { off: effect.off ? null : true },
              })
            "
          />
          <span class="name">{{ effect.name }}</span>
          <span class="muted small">{{ formatEffectSummary(effect) }}</span>
        </label>
        <button
          type="button"
          class="icon-button muted"
          :aria-label="`Edit ${effect.name}`"
          @click="startEditing(effect)"
        >
          <Pencil />
        </button>
        <button
          type="button"
          class="icon-button muted"
          :aria-label="`Remove ${effect.name}`"
          @click="campaign.runCommand({ type: 'removeEffect', effectId: effect.id })"
        >
          <Trash2 />
        </button>
      </li>
    </ul>
    <div class="fields">
      <TextField v-model="form.name" label="Name" name="name" placeholder="Ox’s strength" autofocus />
      <SelectField v-model="form.target" label="On" :options="targetOptions" />
    </div>
    <div class="fields">
      <SelectField v-model="form.on" label="Changes" :options="PROPERTY_OPTIONS" />
      <SelectField v-model="form.operation" label="How" :options="OPERATION_OPTIONS" />
      <TextField
        v-model="form.amount"
        :label="form.operation === 'times' ? 'Amount' : `Amount (${getUnitName(campaign.units)})`"
        name="amount"
      />
      <TextField v-model="form.days" label="Lasts (days)" name="lastDay" placeholder="No end" />
    </div>
    <p class="muted small">It can also last a time such as “6 turns” or “2 h”.</p>
    <p v-if="form.target === partyId" class="muted small">
      {{
        form.operation === 'times'
          ? 'It applies to every character.'
          : 'The characters share it in proportion to their base capacity.'
      }}
    </p>
  </FormDialog>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0 0 10px;
  border-bottom: 1px solid var(--line);
  list-style: none;
}
li {
  display: flex;
  align-items: center;
}
li label {
  flex: 1;
  min-width: 0;
  padding: 3px 0;
  cursor: pointer;
}
.name {
  margin-right: 4px;
}
li .small {
  display: inline-block;
}
input {
  vertical-align: -2px;
}
</style>
