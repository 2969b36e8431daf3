import { Dices, History, List, NotebookPen, ScrollText } from '@lucide/vue'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import { defineActions } from '../stores/action-registry'

export const actions = defineActions([
  {
    id: 'history.note',
    paletteOnly: true,
    on: 'campaign',
    menu: 'party',
    group: '8',
    label: 'Add a note to the history…',
    icon: NotebookPen,
    keys: 'N',
    run: () => useOverlayStore().openDialog(() => import('./NoteDialog.vue')),
  },
  {
    id: 'history.night',
    paletteOnly: true,
    on: 'campaign',
    menu: 'party',
    group: '8',
    label: 'Start a game night',
    icon: Dices,
    run: () => useCampaignStore().runCommand({ type: 'startGameNight' }),
  },
  {
    id: 'history.recap',
    paletteOnly: true,
    on: 'campaign',
    menu: 'party',
    group: '8',
    label: 'Recap of the game night…',
    icon: ScrollText,
    run: () => useOverlayStore().openDialog(() => import('./RecapDialog.vue')),
  },
  {
    id: 'history.lastChange',
    on: 'campaign',
    group: '8',
    label: 'Show the last change in full…',
    icon: List,
    paletteOnly: true,
    when: () => useCampaignStore().lastChange,
    run() {
      const { kind, change } = useCampaignStore().lastChange ?? {}
      return useOverlayStore().openDialog(() => import('./ChangeDialog.vue'), {
        title: kind === 'undo' ? 'What was undone' : 'What changed',
        events: change?.events ?? [],
      })
    },
  },
  {
    id: 'item.history',
    paletteOnly: true,
    on: 'items',
    group: '4',
    label: 'Who has had it…',
    icon: History,
    keys: 'Shift+H',
    when: ({ items }) => items.length === 1,
    run: ({ item }) => useOverlayStore().openDialog(() => import('./ProvenanceDialog.vue'), { item }),
  },
])
