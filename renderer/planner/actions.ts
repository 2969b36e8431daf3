import { ArrowRightLeft, Rabbit, Scale } from '@lucide/vue'
import { getRootHolder, getPartyMembers, type PlanJob } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { useOverlayStore } from '../stores/overlays'
import { type Action, defineActions } from '../stores/action-registry'
import { useSelectionStore } from '../stores/selection'
import { hasMark, PLAN_MARK_OPTIONS, toggleMark } from './marks'

const hasMembers = () => getPartyMembers(useCampaignStore().state, useSelectionStore().party.id).length > 0

function openPlanner(initialJob: PlanJob) {
  useLayoutStore().page = 'board'
  return useOverlayStore().openPanel(() => import('./PlannerPanel.vue'), { initialJob })
}

export const actions = defineActions([
  {
    id: 'plan.share',
    on: 'party',
    group: '2 plan',
    label: 'Share out the loot…',
    hint: 'Plans who carries what. Nothing moves yet.',
    icon: Scale,
    keys: 'L',
    run: () => openPlanner({ job: 'share', sources: [useCampaignStore().settings.loot] }),
  },
  {
    id: 'plan.rebalance',
    paletteOnly: true,
    on: 'party',
    group: '2 plan',
    label: 'Rebalance…',
    icon: ArrowRightLeft,
    keys: 'B',
    when: hasMembers,
    run: () => openPlanner({ job: 'rebalance' }),
  },
  {
    id: 'plan.flee',
    on: 'party',
    group: '2 plan',
    label: 'Run for it…',
    icon: Rabbit,
    keys: 'F',
    when: hasMembers,
    run: () => openPlanner({ job: 'flee' }),
  },
  {
    id: 'plan.fleeAlone',
    paletteOnly: true,
    on: 'holder',
    group: '2 plan',
    label: 'Run for it alone…',
    icon: Rabbit,
    keys: 'Shift+F',
    when: ({ holder }) => holder.kind !== 'stash',
    run: ({ holder }) => openPlanner({ job: 'flee', holderId: holder.id }),
  },
  {
    id: 'plan.shareStash',
    paletteOnly: true,
    on: 'holder',
    group: '2 plan',
    label: 'Share out this stash…',
    title: () => 'Share out…',
    icon: Scale,
    when: ({ holder }) => holder.kind === 'stash',
    run: ({ holder }) => openPlanner({ job: 'share', sources: [holder.id] }),
  },
  {
    id: 'plan.shareSelection',
    paletteOnly: true,
    on: 'items',
    group: '2',
    label: 'Share out the selection…',
    title: () => 'Share out…',
    icon: Scale,
    keys: 'Shift+L',
    when: ({ items }) =>
      items.every(({ id }) => getRootHolder(useCampaignStore().state, id).kind === 'stash'),
    run: ({ itemIds }) => openPlanner({ job: 'share', sources: itemIds }),
  },
  ...PLAN_MARK_OPTIONS.map(({ mark, label }): Action => ({
    id: `plan.${mark}`,
    paletteOnly: true,
    on: 'items',
    group: '3',
    submenu: 'mark',
    label,
    keys: { pinned: 'P', mustTake: 'Q', junk: 'J' }[mark],
    checked: ({ items }) => hasMark(items, mark),
    run: ({ items }) => toggleMark(items, mark),
  })),
])
