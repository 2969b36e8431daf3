import { defineStore } from 'pinia'
import { type Component, shallowRef } from 'vue'
import type { Holder, Item, MenuEntry, Party } from '#shared'
import type { MenuItem } from '../ui/menu'
import type { ActionId } from './action-ids'
import { useCampaignStore } from './campaign'
import { useOverlayStore } from './overlays'
import { useSelectionStore } from './selection'
import { SUBMENU_LABELS, type SubmenuId } from './submenus'
import { useToastStore } from './toast'

/** The argument of an action's callbacks, by scope. */
interface ActionSubjects {
  app: object
  campaign: object
  party: { party: Party }
  holder: { holder: Holder }
  /** `item` is the first element of `items`. */
  items: { items: Item[]; item: Item; itemIds: string[] }
}
export type ActionScope = keyof ActionSubjects

/** A user action. One definition supplies its shortcut, its menu items and its command palette entry. */
export interface ScopedAction<Scope extends ActionScope> {
  id: ActionId
  on: Scope
  label: string
  /** Overrides `label` when the subject is known: "Pick up pack" for "Drop or pick up pack". */
  title?(subject: ActionSubjects[Scope]): string
  icon?: Component
  /** An Electron accelerator: "CmdOrCtrl+Z", "M". */
  keys?: string
  /** A second accelerator, which is not displayed. */
  alternateKeys?: string
  /** The native menu that lists the action. The default depends on `on`. */
  menu?: MenuEntry['menu']
  /** Sort key. Menus draw a separator between different groups. */
  group: string
  /** The submenu that contains the action. The palette also matches its label. */
  submenu?: SubmenuId
  /** A second line in context menus, for a label that does not explain itself. */
  hint?: string
  /** Omits the action from the native and context menus. Its shortcut and palette entry remain. */
  paletteOnly?: boolean
  /** The action is enabled if this is absent or returns a truthy value. */
  when?(subject: ActionSubjects[Scope]): unknown
  checked?(subject: ActionSubjects[Scope]): unknown
  run(subject: ActionSubjects[Scope]): unknown
}
export type Action = { [Scope in ActionScope]: ScopedAction<Scope> }[ActionScope]

/** The exports of a feature's `actions.ts`. */
export interface FeatureModule {
  actions: Action[]
  /** Called once, after the first paint. Installs the feature's listeners. */
  setup?(): void
}

/** Type-checks a feature's actions, and infers each callback's subject from `on`. */
export const defineActions = (actions: Action[]): Action[] => actions

const DEFAULT_MENU_BY_SCOPE: Record<ActionScope, MenuEntry['menu']> = {
  app: 'file',
  campaign: 'file',
  party: 'party',
  holder: 'column',
  items: 'item',
}

export const getMenuId = ({ menu, on }: Action) => menu ?? DEFAULT_MENU_BY_SCOPE[on]

const MISSING_SUBJECT_MESSAGES: Record<ActionScope, string> = {
  app: '',
  campaign: 'Open a campaign first.',
  party: 'Open a campaign first.',
  holder: 'Choose a column first.',
  items: 'Select an item first.',
}

export const useActionStore = defineStore('actions', () => {
  const campaign = useCampaignStore()
  const selection = useSelectionStore()
  /** Empty until the shell calls `register`, after the first paint. */
  const registeredActions = shallowRef<Action[]>([])
  /** While "More…" opens the palette: the actions that it lists for an empty query. */
  const paletteActions = shallowRef<Action[]>()
  const registration = Promise.withResolvers<undefined>()

  function register(actions: Action[]) {
    registeredActions.value = actions.toSorted((a, b) => a.group.localeCompare(b.group))
    registration.resolve(undefined)
  }

  function getSubject(scope: ActionScope): ActionSubjects[ActionScope] | undefined {
    const { items, holder, party } = selection
    if (scope !== 'app' && !campaign.id) return undefined
    if (scope === 'items') return items[0] && { items, item: items[0], itemIds: items.map(({ id }) => id) }
    return scope === 'holder' ? holder && { holder } : { party }
  }

  /** Binds `action` to the current selection. Returns undefined if it has no subject or is disabled. */
  function resolveAction(action: ScopedAction<ActionScope>): (MenuItem & { run(): unknown }) | undefined {
    const subject = getSubject(action.on)
    if (!subject || (action.when && !action.when(subject))) return undefined
    return {
      label: action.title?.(subject) ?? action.label,
      hint: action.hint,
      icon: action.icon,
      keys: action.keys,
      group: action.group,
      checked: action.checked && Boolean(action.checked(subject)),
      run: () => action.run(subject),
    }
  }

  /** Runs the action on the current selection, or shows a warning if it is unavailable. */
  async function runAction(id: ActionId) {
    await registration.promise
    const action = registeredActions.value.find((candidate) => candidate.id === id)
    if (!action) throw new Error(`No action is registered with id "${id}".`)
    const resolvedAction = resolveAction(action)
    if (resolvedAction) return resolvedAction.run()
    useToastStore().showWarning(
      getSubject(action.on) ? `“${action.label}” does not apply here.` : MISSING_SUBJECT_MESSAGES[action.on],
    )
  }

  async function openPalette(initialActions: Action[]) {
    paletteActions.value = initialActions
    await runAction('palette')
    paletteActions.value = undefined
  }

  /** Opens a popup menu of the enabled actions that match `filter`, which is a scope or a predicate. */
  async function showMenu(
    label: string,
    filter: ActionScope | ((action: Action) => boolean),
    source: MouseEvent | Element,
  ) {
    // Read `currentTarget` before the await: it is null once the event has been dispatched.
    const anchor =
      source instanceof MouseEvent && source.button !== 2 ? (source.currentTarget as Element) : source
    await registration.promise
    const isIncluded = typeof filter === 'string' ? (action: Action) => action.on === filter : filter
    const items: MenuItem[] = []
    const submenus = new Map<SubmenuId, MenuItem[]>()
    const includedActions = registeredActions.value.filter(isIncluded)
    for (const action of includedActions) {
      const menuItem = resolveAction(action)
      if (!menuItem || action.paletteOnly) continue
      const { submenu, group } = action
      if (submenu && !submenus.has(submenu)) {
        submenus.set(submenu, [])
        items.push({ label: SUBMENU_LABELS[submenu], group, items: submenus.get(submenu) })
      }
      const siblingItems = (submenu && submenus.get(submenu)) ?? items
      siblingItems.push(menuItem)
    }
    const omittedActions = includedActions.filter((action) => action.paletteOnly && resolveAction(action))
    if (omittedActions.length > 0)
      items.push({ label: 'More…', group: 'more', run: () => openPalette(omittedActions) })
    useOverlayStore().openMenu(label, items, anchor)
  }

  return { registeredActions, paletteActions, register, resolveAction, runAction, showMenu }
})
