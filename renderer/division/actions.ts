import { HandCoins } from '@lucide/vue'
import { defineActions } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { useOverlayStore } from '../stores/overlays'

function openDivision(sources?: string[]) {
  useLayoutStore().page = 'board'
  return useOverlayStore().openPanel(() => import('./DivisionPanel.vue'), { sources })
}

export const actions = defineActions([
  {
    id: 'divide.loot',
    paletteOnly: true,
    on: 'party',
    group: '2 plan',
    label: 'Divide the loot…',
    hint: 'Settles who owns what. Nothing changes yet.',
    icon: HandCoins,
    run: () => openDivision([useCampaignStore().settings.loot]),
  },
  {
    id: 'divide.party',
    paletteOnly: true,
    on: 'party',
    group: '2 plan',
    label: 'Divide all that the party owns…',
    icon: HandCoins,
    run: () => openDivision(),
  },
  {
    id: 'divide.stash',
    paletteOnly: true,
    on: 'holder',
    group: '2 plan',
    label: 'Divide this stash…',
    title: () => 'Divide…',
    icon: HandCoins,
    when: ({ holder }) => holder.kind === 'stash',
    run: ({ holder }) => openDivision([holder.id]),
  },
  {
    id: 'divide.selection',
    paletteOnly: true,
    on: 'items',
    group: '2',
    label: 'Divide the selection…',
    title: () => 'Divide…',
    icon: HandCoins,
    run: ({ itemIds }) => openDivision(itemIds),
  },
  {
    id: 'divide.debts',
    paletteOnly: true,
    on: 'party',
    group: '2 plan',
    label: 'Debts and loans…',
    run: () => useOverlayStore().openDialog(() => import('./DebtsDialog.vue')),
  },
])
