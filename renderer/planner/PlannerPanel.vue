<script setup lang="ts">
import { ChevronDown, X } from '@lucide/vue'
import { computed, nextTick, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { getDefaultPlan, getEntityName, type PlanJob } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { usePreview } from '../stores/preview'
import { useClosePanel } from '../components/panel'
import SegmentedControl from '../ui/SegmentedControl.vue'
import PlanChoice from './PlanChoice.vue'
import { usePlans } from './use-plans'
import PlanSteps from './PlanSteps.vue'
import { usePlanRequest } from './use-plan-request'

const JOB_OPTIONS = [
  { value: 'share', label: 'Share out' },
  { value: 'rebalance', label: 'Rebalance' },
  { value: 'flee', label: 'Run for it' },
] as const

const { initialJob } = defineProps<{ initialJob: PlanJob }>()
const campaign = useCampaignStore()
const form = useTemplateRef('form')
const close = useClosePanel()

const {
  job,
  request,
  subtitle,
  members,
  carriersLabel,
  overrides,
  openRunnerMenu,
  openCarrierMenu,
  openStepMenu,
} = usePlanRequest(initialJob)
const { plans, errorMessage, isComputing } = usePlans(() => request.value)
const selectedTier = shallowRef<number>()
const selectedPlan = computed(() => {
  const targetTier = selectedTier.value
  return targetTier === undefined
    ? getDefaultPlan(plans.value)
    : plans.value.findLast((plan) => plan.tier <= targetTier)
})
const command = computed(() =>
  !isComputing.value && selectedPlan.value?.command.moves.length ? selectedPlan.value.command : undefined,
)
usePreview(() => command.value)
watch(job, () => (selectedTier.value = undefined))

// Focus the selected plan initially, and again if new plans removed the focused element.
onMounted(() => form.value?.focus())
watch(plans, async () => {
  await nextTick()
  if (document.activeElement === form.value || document.activeElement === document.body)
    form.value?.querySelector<HTMLElement>('[name=plan]:checked')?.focus()
})

async function applyPlan() {
  if (command.value && campaign.pendingCount === 0 && (await campaign.runCommand(command.value))) close()
}

/** Prevents the default action, or the board's Enter shortcut would edit the selected item. */
function handleEnterKey(event: KeyboardEvent) {
  if (event.target instanceof HTMLButtonElement) return
  event.preventDefault()
  void applyPlan()
}
</script>

<template>
  <form
    ref="form"
    class="planner"
    aria-label="Loot planner"
    tabindex="-1"
    @submit.prevent="applyPlan"
    @keydown.enter="handleEnterKey"
    @keydown.esc.stop="close"
  >
    <div class="toolbar">
      <h2 class="for-screen-readers">Loot planner</h2>
      <SegmentedControl v-model="job" class="jobs" label="Job" :options="JOB_OPTIONS" />
      <button type="button" class="icon-button" aria-label="Cancel" title="Cancel (Esc)" @click="close">
        <X />
      </button>
    </div>
    <div class="toolbar options">
      <button
        v-if="request.job === 'flee' && members.length > 1"
        type="button"
        class="button picker"
        aria-haspopup="menu"
        @click="openRunnerMenu"
      >
        <span class="clipped">{{
          request.holderId ? `${getEntityName(campaign.state, request.holderId)} runs` : 'Everyone runs'
        }}</span>
        <ChevronDown />
      </button>
      <button
        v-if="carriersLabel"
        type="button"
        class="button picker"
        aria-haspopup="menu"
        @click="openCarrierMenu"
      >
        <span class="clipped">{{ carriersLabel }}</span>
        <ChevronDown />
      </button>
      <button v-if="Object.keys(overrides).length > 0" type="button" class="button" @click="overrides = {}">
        Reset my changes
      </button>
      <p class="status clipped muted small" :title="subtitle" aria-live="polite">
        <span v-if="isComputing" class="busy">Working it out…</span>
        <template v-else>{{ subtitle }}</template>
      </p>
    </div>
    <p v-if="errorMessage" class="body error-text" role="alert">No plan could be made. {{ errorMessage }}</p>
    <div v-else class="body" :class="{ stale: isComputing }" :aria-busy="isComputing">
      <template v-if="selectedPlan">
        <div class="choices" role="radiogroup" aria-label="Pace">
          <PlanChoice
            v-for="plan in plans"
            :key="plan.tier"
            :plan
            :checked="plan === selectedPlan"
            @select="selectedTier = plan.tier"
          />
        </div>
        <PlanSteps
          :key="`${job} ${selectedPlan.tier}`"
          class="steps"
          :plan="selectedPlan"
          @open-menu="openStepMenu"
        />
      </template>
    </div>
    <div class="toolbar">
      <p class="hint muted small">
        <template v-if="selectedPlan?.stepGroups.length"
          >Click a thing to change where it goes{{ job === 'rebalance' ? '' : ', or to price it' }}.</template
        >
      </p>
      <button class="button primary" :disabled="!command">Apply</button>
    </div>
  </form>
</template>

<style scoped>
.planner {
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 8px;
  width: min(400px, 60vw);
  padding: 10px;
  overflow: hidden auto;
  border: 1px solid var(--gold-fill);
  border-radius: 12px;
  background: var(--card);
  outline: none;
}
.toolbar {
  display: flex;
  gap: 6px;
  align-items: center;
}
.options,
.jobs {
  flex-wrap: wrap;
}
.jobs,
.hint {
  flex: 1;
}
.picker {
  flex: 0 1 auto;
  min-width: 0;
  max-width: 180px;
}
.status {
  flex: 1 1 120px;
  padding-left: 4px;
}
.primary {
  padding: 0 22px;
}
.body {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 8px;
}
.choices {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}
/* Size containment makes the steps take the remaining height, whatever their count. */
.steps {
  flex: 1 0 150px;
  contain: size;
}
/* The 200 ms delay prevents flicker when the plan is computed quickly. */
.stale {
  opacity: 0.5;
  transition: opacity 0s 200ms;
}
.busy {
  animation: appear 0s 200ms backwards;
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
