<script setup lang="ts">
import { computed, ref } from 'vue'
import {
  toFraction,
  formatRoundedValue,
  type Party,
  getPartyWealth,
  type WealthPoint,
  getWealthSeries,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useHistoryStore } from '../stores/history'
import { formatShortDate } from '../ui/dates'

const WIDTH = 280
const HEIGHT = 110
const MARGIN = 5
const MAX_POINTS = 140

const { party } = defineProps<{ party: Party }>()
const campaign = useCampaignStore()
const history = useHistoryStore()
const hoveredIndex = ref<number>()

const formatWealth = (wealth: number) =>
  formatRoundedValue(toFraction(wealth).round(2), campaign.settings.coins)
const currentWealth = computed(() =>
  formatRoundedValue(getPartyWealth(campaign.state, party.id), campaign.settings.coins),
)
const points = computed(() => getWealthSeries(history.entries, party.id, MAX_POINTS))
const maxWealth = computed(() => Math.max(...points.value.map(({ wealth }) => wealth)))
const getX = (index: number) => MARGIN + (index * (WIDTH - 2 * MARGIN)) / (points.value.length - 1)
const getY = ({ wealth }: WealthPoint) =>
  HEIGHT - MARGIN - (wealth / (maxWealth.value || 1)) * (HEIGHT - 2 * MARGIN)
const linePath = computed(
  () =>
    `M${points.value.map((point, index) => `${getX(index).toFixed(1)},${getY(point).toFixed(1)}`).join('L')}`,
)
const markedPoint = computed(() => {
  const index = Math.min(hoveredIndex.value ?? Infinity, points.value.length - 1)
  const point = points.value[index]
  return point && { ...point, x: getX(index), y: getY(point) }
})
const endpoints = computed(() => [points.value[0], points.value.at(-1)].flatMap((point) => point ?? []))

function onPointerMove({ clientX, currentTarget }: PointerEvent) {
  const { left, width } = (currentTarget as Element).getBoundingClientRect()
  hoveredIndex.value = Math.max(0, Math.round(((clientX - left) / width) * (points.value.length - 1)))
}
</script>

<template>
  <section class="card" :aria-label="`Wealth of ${party.name}`">
    <h3 class="clipped">{{ campaign.state.getCount('parties') > 1 ? party.name : 'The party’s wealth' }}</h3>
    <p v-if="hoveredIndex !== undefined && markedPoint" class="tabular clipped">
      <b>{{ formatWealth(markedPoint.wealth) }}</b>
      <span class="muted small">day {{ markedPoint.day }} · {{ formatShortDate(markedPoint.at) }}</span>
    </p>
    <p v-else class="tabular clipped">
      <b>{{ currentWealth }}</b> <span class="muted small">in coins and things</span>
    </p>
    <template v-if="points.length > 1">
      <svg
        role="img"
        :aria-label="`From ${endpoints.map(({ wealth, day }) => `${formatWealth(wealth)} on day ${day}`).join(' to ')}; at most ${formatWealth(maxWealth)}`"
        :viewBox="`0 0 ${WIDTH} ${HEIGHT}`"
        @pointermove="onPointerMove"
        @pointerleave="hoveredIndex = undefined"
      >
        <path class="area" :d="`${linePath}V${HEIGHT - MARGIN}H${MARGIN}Z`" />
        <path class="line" :d="linePath" />
        <circle v-if="markedPoint" :cx="markedPoint.x" :cy="markedPoint.y" r="3.5" />
      </svg>
      <p class="axis-labels muted small">
        <span>Day {{ endpoints[0]?.day }}</span
        ><span>peak {{ formatWealth(maxWealth) }}</span
        ><span>Day {{ endpoints[1]?.day }}</span>
      </p>
    </template>
    <p v-else class="muted small">A line is drawn here as it rises and falls.</p>
  </section>
</template>

<style scoped>
b {
  font-size: 17px;
}
svg {
  width: 100%;
}
.area {
  fill: var(--gold-wash);
}
.line {
  fill: none;
  stroke: var(--gold);
  stroke-width: 1.75;
  stroke-linejoin: round;
}
circle {
  fill: var(--gold);
}
.axis-labels {
  display: flex;
  justify-content: space-between;
  margin-top: -4px;
}
</style>
