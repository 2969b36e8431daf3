<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import {
  type CampaignEvent,
  capitalizeFirst,
  formatEventClauses,
  type CommandOf,
  isHidden,
  LIMITS,
  type Need,
  NEEDS,
  getDailyNeeds,
  parseNumber,
} from '#shared'
import { useClockStore } from '../stores/clock'
import JourneyFields from './JourneyFields.vue'
import { useCampaignStore } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import { unwrapField } from '../ui/form'
import FormDialog from '../components/FormDialog.vue'
import TextField from '../ui/TextField.vue'

const { state, settings } = useCampaignStore()
const needs = NEEDS.filter((need) =>
  state.getSorted('holders').some((holder) => getDailyNeeds(holder).includes(need)),
)
const hasHiddenSupplies = state.getAll('items').some(({ id, supply }) => supply && isHidden(state, id))
const days = ref('1')
const provided = reactive<Record<Need, boolean>>({ food: false, water: false, feed: false })
const sharing = ref(false)
const hasWages = state.getSorted('holders').some(({ wage }) => wage)
const shouldPayWages = ref(true)
const areAllProvided = computed({
  get: () => needs.every((need) => provided[need]),
  set: (isProvided) => needs.forEach((need) => (provided[need] = isProvided)),
})

const buildCommand = (): CommandOf<'endDay'> => ({
  type: 'endDay',
  days: unwrapField(
    'days',
    parseNumber(days.value, { min: 1, max: LIMITS.daysAtOnce, integer: true }),
  ).valueOf(),
  provided: needs.filter((need) => provided[need]),
  sharing: sharing.value || undefined,
  oweWages: !shouldPayWages.value || undefined,
})

/** Supplies only decrease, so the days without one are the last days of the period. */
function formatFirstShortages(events: CampaignEvent[]) {
  const period = events.find((event) => event.type === 'day')
  if (!period || period.to - period.from === 1) return []
  return events
    .filter((event) => event.type === 'wentWithout')
    .filter(({ days }) => days < period.to - period.from)
    .map(({ holder, need, days }) => `${holder.name} has no ${need} from day ${period.to - days}`)
}

const isShortageEvent = ({ type }: CampaignEvent) => type === 'wentWithout'
const formatPreviewLines = (events: CampaignEvent[] = []) => [
  ...formatFirstShortages(events).map((text) => ({ text, isProblem: true })),
  ...formatEventClauses(events.filter(isShortageEvent)).map((text) => ({ text, isProblem: true })),
  ...formatEventClauses(events.filter((event) => !isShortageEvent(event) && event.type !== 'day')).map(
    (text) => ({
      text,
      isProblem: false,
    }),
  ),
]
</script>

<template>
  <FormDialog
    v-slot="{ preview }"
    :title="`End day ${settings.day}`"
    submit="End day"
    :command="buildCommand"
    :width="480"
    @sent="useClockStore().journey = undefined"
  >
    <TextField
      v-model="days"
      label="Days"
      name="days"
      :hint="preview && `It will be day ${preview.nextState.settings.day}.`"
    />
    <JourneyFields v-model="days" />
    <template v-if="needs.length > 0">
      <CheckField v-model="areAllProvided" label="Fed elsewhere" hint="no supplies are used" />
      <div class="inline provided-needs">
        <CheckField
          v-for="need in needs"
          :key="need"
          v-model="provided[need]"
          :label="`${capitalizeFirst(need)} found`"
          :title="need === 'water' ? 'Also refills waterskins and barrels' : undefined"
        />
      </div>
      <CheckField
        v-model="sharing"
        label="Share and share alike"
        hint="whoever runs out uses a companion’s supplies"
      />
    </template>
    <CheckField
      v-if="hasWages"
      v-model="shouldPayWages"
      label="Pay wages from the party fund"
      hint="what is not paid is owed"
    />
    <p class="muted small">Preview, as the history will tell it</p>
    <ul aria-label="What will happen" tabindex="0">
      <li
        v-for="{ text, isProblem } in formatPreviewLines(preview?.change.events)"
        :key="text"
        :class="isProblem ? 'error-text' : 'muted'"
      >
        {{ text }}
      </li>
      <li v-if="preview?.change.events.length === 1" class="muted">Nothing is used up.</li>
      <li v-if="hasHiddenSupplies" class="muted">Supplies hidden from the players are not touched.</li>
    </ul>
  </FormDialog>
</template>

<style scoped>
.provided-needs {
  margin: -6px 0 0 22px;
}
ul {
  height: 132px;
  margin: 0;
  padding: 8px 12px;
  overflow: auto;
  border-radius: var(--radius);
  background: var(--well);
  list-style: none;
}
</style>
