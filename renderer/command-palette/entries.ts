import { Archive, Check, User } from '@lucide/vue'
import type { Component } from 'vue'
import { formatCount, formatLocationPath, getSortedHolders, type Holder, searchItems } from '#shared'
import { type Action, type ActionScope, getMenuId, useActionStore } from '../stores/action-registry'
import { useCampaignStore } from '../stores/campaign'
import { useLayoutStore } from '../stores/layout'
import { useSearchStore } from '../stores/search'
import { useSelectionStore } from '../stores/selection'
import { SUBMENU_LABELS } from '../stores/submenus'
import { getItemIcon } from '../ui/icons'
import { type RankableEntry, rankEntries } from './ranking'

export interface PaletteEntry extends Omit<RankableEntry, 'searchText'> {
  label: string
  detail?: string
  icon?: Component
  keys?: string
  run(): unknown
}
type SearchableEntry = PaletteEntry & RankableEntry

const MAX_ITEM_COUNT = 5
const SCOPE_ORDER: ActionScope[] = ['items', 'campaign', 'party', 'app', 'holder']

function formatSubject({ on }: Action): string | undefined {
  const { items, holder, party } = useSelectionStore()
  if (on === 'holder') return holder?.name
  if (on === 'items')
    return items.length > 1
      ? formatCount(items.length, 'stack')
      : (items[0]?.name ?? 'needs an item selected')
  return on === 'party' && useCampaignStore().state.getCount('parties') > 1 ? party.name : undefined
}

/** An action is searchable by both its subject-specific `label` and its static label. */
const getSearchText = (action: Action, label: string) =>
  label === action.label ? label : `${label} ${action.label}`

const getMenuPath = (action: Action) =>
  action.submenu ? `${getMenuId(action)} ${SUBMENU_LABELS[action.submenu]}` : getMenuId(action)

/** Creates the entry for `action`, bound to the current selection. */
function createActionEntry(action: Action): SearchableEntry {
  const actions = useActionStore()
  const resolvedAction = actions.resolveAction(action)
  const label = resolvedAction?.label ?? action.label
  return {
    label,
    searchText: getSearchText(action, label),
    detail: action.on === 'holder' && !resolvedAction ? undefined : formatSubject(action),
    icon: resolvedAction?.checked ? Check : action.icon,
    keys: action.keys,
    actionId: action.id,
    menuPath: getMenuPath(action),
    isDisabled: !resolvedAction,
    run: () => actions.runAction(action.id),
  }
}

/** One entry per action, bound to the current selection, except for the actions in `holderEntries`. */
function createActionEntries(holderEntries: PaletteEntry[]): SearchableEntry[] {
  const excludedIds = new Set(holderEntries.map(({ actionId }) => actionId))
  const actions = useActionStore()
  return actions.registeredActions
    .filter(({ id }) => id !== 'palette' && !excludedIds.has(id))
    .sort((a, b) => SCOPE_ORDER.indexOf(a.on) - SCOPE_ORDER.indexOf(b.on))
    .map(createActionEntry)
}

/** One entry per action that is enabled for `holder`, which need not be the selected holder. */
function createHolderActionEntries(holder: Holder): SearchableEntry[] {
  const actions = useActionStore()
  return actions.registeredActions.flatMap((action) => {
    if (action.on !== 'holder' || (action.when && !action.when({ holder }))) return []
    const label = action.title?.({ holder }) ?? action.label
    return {
      label,
      searchText: `${getSearchText(action, label)} ${holder.name}`,
      detail: holder.name,
      holderId: holder.id,
      icon: action.checked?.({ holder }) ? Check : action.icon,
      actionId: action.id,
      menuPath: getMenuPath(action),
      run() {
        useSelectionStore().focusHolder(holder.id)
        return actions.runAction(action.id)
      },
    }
  })
}

const createNavigationEntry = ({ id, name, kind, putAway }: Holder): SearchableEntry => ({
  label: name,
  searchText: name,
  detail: putAway ? 'bring back to the board' : `go to this ${kind}`,
  icon: kind === 'stash' ? Archive : User,
  run: () => useLayoutStore().focusEntity(id),
})

function createItemEntries(query: string): PaletteEntry[] {
  const { state } = useCampaignStore()
  const layout = useLayoutStore()
  const itemIds = [...(searchItems(state, query).matches ?? [])]
  const items = itemIds.slice(0, MAX_ITEM_COUNT).flatMap((id) => state.get('items', id) ?? [])
  const entries: PaletteEntry[] = items.map((item) => ({
    label: item.name,
    detail: formatLocationPath(state, item.parent),
    icon: getItemIcon(item),
    run: () => layout.focusEntity(item.id),
  }))
  if (itemIds.length > MAX_ITEM_COUNT) {
    entries.push({
      label: `Show all ${formatCount(itemIds.length, 'stack')}`,
      detail: 'in All items',
      run() {
        useSearchStore().itemQuery = query
        layout.page = 'items'
      },
    })
  }
  return entries
}

/**
 * Builds the entries for the current state and selection, and returns a function that filters them by `query`.
 * An empty `query` lists `initialActions`, if given.
 */
export function createPaletteFilter(initialActions?: Action[]): (query: string) => PaletteEntry[] {
  const campaign = useCampaignStore()
  const holders = campaign.id ? getSortedHolders(campaign.state) : []
  const holderEntries = holders.flatMap(createHolderActionEntries)
  const generalEntries = [...holders.map(createNavigationEntry), ...createActionEntries(holderEntries)]
  const allEntries = [...generalEntries, ...holderEntries]

  return (query) => {
    if (!query.trim())
      return initialActions?.map(createActionEntry) ?? generalEntries.filter(({ isDisabled }) => !isDisabled)
    const { matches, isFuzzy } = rankEntries(allEntries, query, useSelectionStore().holder)
    const itemEntries = createItemEntries(query)
    return isFuzzy ? [...itemEntries, ...matches] : [...matches, ...itemEntries]
  }
}
