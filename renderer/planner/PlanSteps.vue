<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { formatNumber, type PlanStep, type Plan } from '#shared'

const { plan } = defineProps<{ plan: Plan }>()
defineEmits<{ openMenu: [step: PlanStep, anchor: Element] }>()

const INITIAL_STEP_COUNT = 24
const PAGE_SIZE = 200
const visibleCount = shallowRef(INITIAL_STEP_COUNT)
/** Unpriced items are first, because they need the GM's decision. */
const getVisibleSteps = (steps: PlanStep[]) =>
  steps
    .toSorted((a, b) => Number(b.isUnpriced ?? false) - Number(a.isUnpriced ?? false))
    .slice(0, visibleCount.value)
/** Each section scrolls separately, so that a long one does not push the other out of view. */
const sections = computed(() =>
  [
    { label: 'Given up', groups: plan.stepGroups.filter(({ isLeftBehind }) => isLeftBehind) },
    { label: 'Hand-overs', groups: plan.stepGroups.filter(({ isLeftBehind }) => !isLeftBehind) },
  ].filter(({ groups }) => groups.length > 0),
)
</script>

<template>
  <div class="steps" role="group" aria-label="The plan">
    <div v-if="plan.warnings.length > 0" class="section" role="group" aria-label="Warnings" tabindex="0">
      <p v-for="(warning, index) in plan.warnings" :key="index" class="warning">
        <TriangleAlert />{{ warning }}
      </p>
    </div>
    <div v-for="{ label, groups } in sections" :key="label" class="section" role="group" :aria-label="label">
      <template v-for="({ holderName, title, isLeftBehind, steps }, index) in groups" :key="index">
        <h3>
          <span v-if="holderName" class="clipped" :title="holderName">{{ holderName }}</span> {{ title }}
        </h3>
        <ul :aria-label="holderName ? `${holderName} ${title}` : title">
          <li v-for="(step, stepIndex) in getVisibleSteps(steps)" :key="stepIndex">
            <button
              type="button"
              class="step"
              :class="{ 'left-behind': isLeftBehind }"
              :title="step.reason"
              aria-haspopup="menu"
              @click="$emit('openMenu', step, $event.currentTarget as Element)"
            >
              {{ step.label }}
              <span v-if="step.detail" :class="step.isUnpriced ? 'unpriced' : 'muted'">{{
                step.detail
              }}</span>
            </button>
          </li>
          <li v-if="steps.length > visibleCount">
            <button type="button" class="step more" @click="visibleCount += PAGE_SIZE">
              {{ formatNumber(steps.length - visibleCount) }} more…
            </button>
          </li>
        </ul>
      </template>
    </div>
  </div>
</template>

<style scoped>
/* The rows share the height equally, and none is taller than its contents. */
.steps {
  display: grid;
  grid-auto-rows: minmax(0, max-content);
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  align-content: start;
}
.section {
  overflow: hidden auto;
  outline-offset: -2px;
}
.section + .section {
  padding-top: 6px;
  border-top: 1px solid var(--line);
}
.warning {
  display: flex;
  margin-bottom: 2px;
  gap: 6px;
  color: var(--tier-1);
  font-size: 12px;
  overflow-wrap: anywhere;
}
.lucide {
  width: 14px;
  height: 16px;
}
/* Floated, so that the steps start beside the heading and wrap across the full width. */
h3 {
  float: left;
  max-width: 60%;
  margin-right: 8px;
  display: flex;
  gap: 0.3em;
  min-width: 0;
  white-space: nowrap;
  font: inherit;
  font-weight: 600;
  line-height: 24px;
}
ul {
  margin: 0 0 2px;
  padding: 0;
  list-style: none;
}
li {
  display: inline-flex;
  margin: 0 4px 4px 0;
  vertical-align: top;
  max-width: 100%;
}
.step {
  min-height: 24px;
  padding: 2px 8px;
  text-align: left;
  overflow-wrap: anywhere;
  border: 1px solid transparent;
  border-radius: 6px;
  background: var(--chip);
  font-size: 12px;
  outline-offset: -2px;
}
.left-behind {
  border: 1px dashed var(--edge);
  background: none;
}
.step:hover {
  border-color: var(--gold);
}
.more {
  background: none;
  color: var(--gold);
}
.unpriced {
  color: var(--tier-1);
}
</style>
