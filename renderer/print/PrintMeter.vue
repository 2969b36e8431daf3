<script setup lang="ts">
import { computed } from 'vue'
import type { LoadView } from '#shared'

const { loadState } = defineProps<{ loadState: LoadView }>()
const formatPercent = (ratio: number) => `${ratio * 100}%`

/** The minimum distance between tick labels, as a ratio of the meter width. Closer labels are omitted. */
const MIN_LABEL_SPACING = 0.085
const ticks = computed(() => {
  let lastLabelPosition = -1
  return loadState.thresholdRatios.map((position, index) => {
    const hasLabel = position - lastLabelPosition >= MIN_LABEL_SPACING
    if (hasLabel) lastLabelPosition = position
    return { position, label: hasLabel ? loadState.thresholds[index] : '' }
  })
})
</script>

<template>
  <div class="meter" role="img" :aria-label="loadState.text">
    <div class="filled" :style="{ width: formatPercent(loadState.realLoadRatio) }" />
    <span
      v-for="({ position, label }, index) in ticks"
      :key="index"
      class="tick"
      :style="{ left: formatPercent(position) }"
    >
      <span>{{ label }}</span>
    </span>
  </div>
</template>

<style scoped>
.print-document .meter {
  position: relative;
  height: var(--thickness, 2.4mm);
  margin-bottom: 4.5mm;
  border: 0.75pt solid;
}
.filled {
  height: 100%;
  background: #8a8a8a;
}
.tick {
  position: absolute;
  top: 0;
  bottom: -1mm;
  border-left: 0.75pt solid;
}
.tick span {
  position: absolute;
  top: 100%;
  font-size: 7pt;
  white-space: nowrap;
  transform: translateX(-50%);
}
</style>
