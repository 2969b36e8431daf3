import { useIntervalFn } from '@vueuse/core'
import { watch } from 'vue'
import { getTimeRules, TURN_SECONDS } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useClockStore } from '../stores/clock'

const TICK_INTERVAL_MS = 1000
/** A longer interval between ticks means that the computer slept. A hidden window still ticks once a minute. */
const MAX_TICK_GAP_MS = 75_000

/** Runs the real-time clock, and commits its time when a light or an effect expires. */
export function installRealTimeClock() {
  const campaign = useCampaignStore()
  const clock = useClockStore()
  let lastTickTime = 0

  function handleTick() {
    const elapsedMs = Date.now() - lastTickTime
    lastTickTime += elapsedMs
    if (elapsedMs > 0 && elapsedMs <= MAX_TICK_GAP_MS) clock.addPendingTime(elapsedMs)
    // The players' view is built from the campaign, so it needs a commit each turn to stay current.
    const commitInterval = campaign.settings.showsTimeLeft ? TURN_SECONDS : Infinity
    const dueSeconds = Math.min(commitInterval, ...clock.deadlines)
    if (clock.pendingSeconds >= dueSeconds && campaign.pendingCount === 0)
      void clock.commitPendingTime(dueSeconds)
  }

  const { pause, resume } = useIntervalFn(handleTick, TICK_INTERVAL_MS, { immediate: false })
  watch(
    () => clock.isRunning && clock.deadlines.length > 0,
    (shouldTick) => {
      lastTickTime = Date.now()
      if (shouldTick) resume()
      else pause()
    },
    { immediate: true },
  )
  watch(
    () => campaign.lastChange,
    (lastChange) => {
      if (lastChange?.kind !== 'do') return
      const { events } = lastChange.change
      if (clock.deadlines.length === 0 && clock.pendingSeconds > 0) clock.updateRealTime({ pendingMs: 0 })
      if (clock.isRunning && events[0]?.type === 'day')
        clock.updateRealTime({ isRunning: false, pendingMs: 0 })
      const isFirstLight =
        clock.deadlines.length === 1 && events.some((event) => event.type === 'item' && event.what === 'lit')
      if (isFirstLight && getTimeRules(campaign.rules).light.realTime)
        clock.updateRealTime({ isRunning: true })
    },
  )
}
