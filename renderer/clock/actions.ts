import { Hourglass } from '@lucide/vue'
import { TURN_SECONDS } from '#shared'
import { defineActions } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useClockStore } from '../stores/clock'
import { useOverlayStore } from '../stores/overlays'
import { installRealTimeClock } from './real-time'

export const setup = installRealTimeClock

const CLOCK_ACTION = { on: 'party', group: '3', paletteOnly: true } as const

export const actions = defineActions([
  {
    ...CLOCK_ACTION,
    id: 'clock.nextTurn',
    label: 'Next turn',
    icon: Hourglass,
    keys: '.',
    run: () => useCampaignStore().runCommand({ type: 'advanceTime', seconds: TURN_SECONDS }),
  },
  {
    ...CLOCK_ACTION,
    id: 'clock.advance',
    label: 'Advance time…',
    run: () => useOverlayStore().openDialog(() => import('./AdvanceTimeDialog.vue')),
  },
  {
    ...CLOCK_ACTION,
    id: 'clock.realTime',
    label: 'Run or pause real time',
    when: () => useClockStore().deadlines.length > 0,
    run() {
      const clock = useClockStore()
      clock.updateRealTime({ isRunning: !clock.isRunning })
      return clock.commitPendingTime()
    },
  },
  {
    ...CLOCK_ACTION,
    id: 'clock.showTimeLeft',
    label: 'Players see the time left',
    checked: () => useCampaignStore().settings.showsTimeLeft,
    run() {
      const { settings, runCommand } = useCampaignStore()
      return runCommand({
        type: 'editSettings',
        set: { showsTimeLeft: settings.showsTimeLeft ? null : true },
      })
    },
  },
  {
    id: 'item.timeLeft',
    on: 'items',
    group: '2',
    paletteOnly: true,
    label: 'Set time left…',
    when: ({ items, item }) => items.length === 1 && item.flame,
    run: ({ item }) => useOverlayStore().openDialog(() => import('./TimeLeftDialog.vue'), { item }),
  },
])
