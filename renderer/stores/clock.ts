import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { getLitItems, getTimedEffects, type Journey } from '#shared'
import { useCampaignStore } from './campaign'

interface RealTimeState {
  isRunning: boolean
  /** Real time that has elapsed, but is not yet part of the campaign. */
  pendingMs: number
}

const STOPPED: RealTimeState = { isRunning: false, pendingMs: 0 }

/**
 * The real-time clock and the planned journey. Elapsed time accumulates here, outside the campaign, so that a
 * tick adds no history entry and invalidates no undo step.
 */
export const useClockStore = defineStore('clock', () => {
  const campaign = useCampaignStore()
  const stateByCampaignId = useLocalStorage<Record<string, RealTimeState>>('realTimeClocks', {})
  const realTime = computed(() => stateByCampaignId.value[campaign.id ?? ''] ?? STOPPED)
  const isRunning = computed(() => realTime.value.isRunning)
  const pendingSeconds = computed(() => Math.floor(realTime.value.pendingMs / 1000))
  /** The remaining seconds of each lit item and timed effect, before `pendingSeconds` is subtracted. */
  const deadlines = computed(() => [
    ...getLitItems(campaign.state).map(({ flame }) => flame.left),
    ...getTimedEffects(campaign.state).map(({ secondsLeft }) => secondsLeft),
  ])
  const journey = shallowRef<Journey>()
  watch(
    () => campaign.id,
    () => (journey.value = undefined),
  )

  function updateRealTime(patch: Partial<RealTimeState>) {
    stateByCampaignId.value[campaign.id ?? ''] = { ...realTime.value, ...patch }
  }

  const addPendingTime = (ms: number) => updateRealTime({ pendingMs: realTime.value.pendingMs + ms })

  /** Applies `seconds` of the pending time to the campaign, as one change. */
  async function commitPendingTime(seconds = pendingSeconds.value) {
    if (seconds === 0) return
    addPendingTime(-seconds * 1000)
    if (!(await campaign.runCommand({ type: 'advanceTime', seconds }))) updateRealTime(STOPPED)
  }

  return { isRunning, pendingSeconds, deadlines, journey, updateRealTime, addPendingTime, commitPendingTime }
})
