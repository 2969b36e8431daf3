<script setup lang="ts">
import { computed } from 'vue'
import { type LoadState, formatLoad, getMeterScale, getTierSeverity } from '#shared'
import { useCampaignStore } from '../stores/campaign'

/** `nextLoadState` is the load state after the previewed change. */
const { loadState, nextLoadState } = defineProps<{
  loadState: LoadState
  nextLoadState?: LoadState
  label: string
  showThresholds?: boolean
}>()
const campaign = useCampaignStore()

const MAX_SLOT_COUNT = 40

const displayedLoad = computed(() => nextLoadState ?? loadState)
const valueText = computed(() => formatLoad(loadState, campaign.units).text)
const scaleMax = computed(() => getMeterScale(displayedLoad.value, loadRange.value.max))
const toRatio = (weight: number) => (weight > 0 ? Math.min(1, weight / scaleMax.value) : 0)
const toPercentage = (weight: number) => `${(toRatio(weight) * 100).toFixed(2)}%`

const loadRange = computed(() => {
  const currentLoad = loadState.realLoad.valueOf()
  const nextLoad = displayedLoad.value.realLoad.valueOf()
  return { min: Math.min(currentLoad, nextLoad), max: Math.max(currentLoad, nextLoad) }
})
const getSeverity = ({ realTier, tiers }: LoadState) => getTierSeverity(realTier, tiers.length)
const filledSeverity = computed(() =>
  loadRange.value.min === loadRange.value.max
    ? getSeverity(displayedLoad.value)
    : Math.min(getSeverity(loadState), getSeverity(displayedLoad.value)),
)

const ticks = computed(() => {
  const { thresholds } = formatLoad(displayedLoad.value, campaign.units)
  let previousLabelEnd = 0
  const visibleThresholds = displayedLoad.value.thresholds.filter(
    (threshold) => threshold.valueOf() <= scaleMax.value,
  )
  return visibleThresholds.map((threshold, index) => {
    const position = toRatio(threshold.valueOf())
    const tickText = thresholds[index] ?? ''
    // Omit a label that would overlap the previous one. The load breakdown lists every threshold.
    const halfWidth = tickText.length * 0.015 + 0.008
    const fits = position - halfWidth >= previousLabelEnd
    if (fits) previousLabelEnd = position + halfWidth
    return { left: toPercentage(threshold.valueOf()), tickText: fits ? tickText : '' }
  })
})

const slots = computed(() => {
  const capacity = Math.ceil(displayedLoad.value.capacity.valueOf())
  if (campaign.units.measure !== 'slots' || capacity > MAX_SLOT_COUNT) return undefined
  const { min, max } = loadRange.value
  return Array.from(
    { length: Math.min(MAX_SLOT_COUNT + 5, Math.max(capacity, Math.ceil(max))) },
    (_, index) => ({
      filled: index < min,
      changing: index >= min && index < max,
      overflow: index >= capacity,
    }),
  )
})
</script>

<template>
  <div
    role="meter"
    class="meter"
    :class="{ watched: displayedLoad.watched }"
    :aria-label="label"
    aria-valuemin="0"
    :aria-valuemax="Math.max(loadState.capacity.valueOf(), loadState.load.valueOf())"
    :aria-valuenow="loadState.load.valueOf()"
    :aria-valuetext="valueText"
    :data-severity="getSeverity(displayedLoad)"
  >
    <div v-if="slots" class="slots">
      <i v-for="(slot, index) in slots" :key="index" :class="slot" />
    </div>
    <template v-else>
      <div class="track">
        <i
          v-if="loadRange.max > loadRange.min"
          class="changing"
          :style="{ width: toPercentage(loadRange.max) }"
        />
        <i class="filled" :data-severity="filledSeverity" :style="{ width: toPercentage(loadRange.min) }" />
      </div>
      <span
        v-for="({ left, tickText }, index) in ticks"
        :key="index"
        class="tick"
        :style="{ left }"
        :data-text="showThresholds ? tickText : ''"
      />
    </template>
  </div>
</template>

<style scoped>
.meter {
  position: relative;
  height: 9px;
}
.track {
  position: relative;
  height: 100%;
  overflow: hidden;
  border-radius: 5px;
  background: var(--chip);
}
.track i {
  position: absolute;
  inset: 0 auto 0 0;
}
.meter .filled {
  background: var(--bar);
}
.meter .changing {
  background: repeating-linear-gradient(125deg, var(--bar) 0 3px, transparent 3px 6px);
}
.watched i {
  opacity: 0.3;
}
.tick {
  position: absolute;
  top: -2px;
  width: 1px;
  height: 13px;
  background: var(--edge);
}
.tick::after {
  content: attr(data-text);
  position: absolute;
  top: 12px;
  color: var(--muted);
  font-size: 10px;
  translate: -50%;
}
.slots {
  display: flex;
  gap: 3px;
  height: 16px;
}
.slots i {
  flex: 1;
  border-radius: 3px;
  background: var(--chip);
  box-shadow: inset 0 0 0 1px var(--line);
}
.slots .overflow {
  outline: 1px dashed var(--bar);
  outline-offset: 1px;
}
</style>
