<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import {
  formatCount,
  formatExactly,
  formatNumber,
  getDailyDistance,
  getDistanceUnit,
  getJourneyDays,
  getPartyEncumbrance,
  getTimeRules,
  parseNumber,
  toAmount,
  toFraction,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useClockStore } from '../stores/clock'
import { useSelectionStore } from '../stores/selection'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

/** The text of the Days field, which a valid distance overwrites. */
const days = defineModel<string>({ required: true })
const { state } = useCampaignStore()
const clock = useClockStore()
const speed = getPartyEncumbrance(state, useSelectionStore().party.id).pace?.speed
const unit = getDistanceUnit(state)
const terrainOptions = [
  { value: '', label: 'Ordinary' },
  ...getTimeRules(state.rules).travel.terrains.map(({ name }) => ({ value: name, label: name })),
]
const distanceText = ref(clock.journey ? formatExactly(toFraction(clock.journey.distance)) : '')
const terrain = ref(clock.journey?.terrain ?? '')
const distance = computed(() =>
  distanceText.value.trim() ? parseNumber(distanceText.value, { min: 0 }) : undefined,
)
const journey = computed(() => {
  const value = distance.value?.value
  return value?.gt(0) ? { distance: toAmount(value), terrain: terrain.value } : undefined
})
const dailyDistance = computed(() => speed && getDailyDistance(state, speed, terrain.value))
const dayCount = computed(() => speed && journey.value && getJourneyDays(state, speed, journey.value))
const hint = computed(() => {
  if (distance.value?.error) return distance.value.error.message
  if (dailyDistance.value?.equals(0)) return 'The party cannot move.'
  const rateText = `${formatNumber(dailyDistance.value ?? 0, 1)} ${unit} a day`
  return dayCount.value ? `${formatCount(dayCount.value, 'day')} at ${rateText}` : rateText
})
watch(journey, () => {
  clock.journey = journey.value
  days.value = String(dayCount.value ?? 1)
})
if (dayCount.value) days.value = String(dayCount.value)
</script>

<template>
  <div v-if="dailyDistance" class="fields">
    <TextField v-model="distanceText" :label="`Journey (${unit})`" name="distance" placeholder="None" :hint />
    <SelectField
      v-if="terrainOptions.length > 1"
      v-model="terrain"
      label="Terrain or pace"
      :options="terrainOptions"
    />
  </div>
</template>
