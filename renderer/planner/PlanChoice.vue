<script setup lang="ts">
import { BadgeCheck } from '@lucide/vue'
import { computed } from 'vue'
import { type Plan, toFraction, getTierSeverity } from '#shared'
import { formatOverlandPace } from '../components/format-overland-pace'
import { useCampaignStore } from '../stores/campaign'
import { useClockStore } from '../stores/clock'

const { plan } = defineProps<{ plan: Plan; checked: boolean }>()
defineEmits<{ select: [] }>()
const details = computed(() => {
  const { journey } = useClockStore()
  const journeyText =
    journey && formatOverlandPace(useCampaignStore().state, [toFraction(plan.speed)], journey)
  return [plan.pace, ...(journeyText ? [journeyText] : []), ...plan.penalties]
})
</script>

<template>
  <label
    class="choice"
    :data-severity="getTierSeverity(plan.maxTier, plan.tierCount)"
    :title="[plan.title, plan.resultText, ...details, plan.optimalityText].join('\n')"
  >
    <input class="covering-input" type="radio" name="plan" :checked @change="$emit('select')" />
    <span class="heading">
      <span
        ><b class="title">{{ plan.title }}</b> <span class="limit muted small">{{ plan.limit }}</span></span
      >
      {{ ' ' }}<span>{{ plan.resultText }}</span>
    </span>
    <span :class="checked ? 'details muted small' : 'for-screen-readers'">{{ details.join('. ') }}</span>
    <span :class="checked ? 'optimality muted small' : 'for-screen-readers'">
      <BadgeCheck v-if="plan.isOptimal" />{{ plan.optimalityText }}
    </span>
  </label>
</template>

<style scoped>
.choice {
  position: relative;
  display: flex;
  flex-direction: column;
  padding: 4px 10px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--well);
}
.heading {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  align-items: baseline;
  justify-content: space-between;
}
.choice:hover {
  border-color: var(--edge);
}
.choice:has(:checked) {
  border-color: var(--gold);
  background: var(--gold-wash);
}
.choice:has(:focus-visible) {
  box-shadow: inset 0 0 0 1px var(--gold);
}
.title {
  color: var(--tier);
  font-size: 14px;
}
.limit {
  display: inline-block;
}
.details {
  overflow-wrap: anywhere;
}
.optimality {
  display: flex;
  gap: 4px;
  align-items: center;
}
.lucide {
  width: 13px;
  height: 13px;
}
</style>
