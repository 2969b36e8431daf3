import { Search } from '@lucide/vue'
import { useLayoutStore } from '../stores/layout'
import { defineActions } from '../stores/action-registry'
import { goToNextMatch } from './matches'

function focusSearch() {
  const input = document.querySelector<HTMLInputElement>('#search')
  input?.focus()
  input?.select()
}

export const actions = defineActions([
  {
    id: 'search',
    paletteOnly: true,
    on: 'campaign',
    menu: 'view',
    group: '2',
    label: 'Search',
    icon: Search,
    keys: '/',
    alternateKeys: 'CmdOrCtrl+F',
    run: focusSearch,
  },
  {
    id: 'search.next',
    paletteOnly: true,
    on: 'campaign',
    menu: 'view',
    group: '2',
    label: 'Go to the next match',
    keys: 'F3',
    when: () => useLayoutStore().highlight?.matches.size,
    run: goToNextMatch,
  },
])
