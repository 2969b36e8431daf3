import type { MenuEntry } from '#shared'
import { invoke, subscribe } from '../api'
import { type FeatureModule, getMenuId, useActionStore } from '../stores/action-registry'
import { loadPreviewEngine } from '../stores/preview'
import { useOverlayStore } from '../stores/overlays'
import { SUBMENU_LABELS } from '../stores/submenus'
import { useToastStore } from '../stores/toast'
import { hasPrimaryModifier, matchesAccelerator } from '../ui/keys'

const features = Object.values(import.meta.glob<FeatureModule>('../*/actions.ts', { eager: true }))

/** Whether the focused control handles `event` natively: text editing in a field, Enter or Space on a button. */
function isHandledByControl(event: KeyboardEvent): boolean {
  const { target, key } = event
  if (target instanceof HTMLButtonElement) return key === 'Enter' || key === ' '
  const isTextField =
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && !['checkbox', 'radio'].includes(target.type))
  if (!isTextField) return target instanceof HTMLSelectElement && !hasPrimaryModifier(event)
  if (!hasPrimaryModifier(event)) return !/^F\d/.test(key)
  // In an empty field, undo and redo apply to the campaign, because the quick-add input keeps focus after adding.
  return /^[acvx]$|^Arrow/i.test(key) || (/^[zy]$/i.test(key) && target.value !== '')
}

/** Runs each feature's `setup`, registers its actions, and binds them to shortcuts and the native menu. */
export function installActions() {
  const actions = useActionStore()
  const overlays = useOverlayStore()
  for (const feature of features) feature.setup?.()
  actions.register(features.flatMap((feature) => feature.actions))

  window.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || isHandledByControl(event)) return
    // An open form holds a snapshot of the state, so no shortcut may change the state, including undo.
    if (overlays.menu || overlays.isModal) return
    const matchingActions = actions.registeredActions.filter(({ keys, alternateKeys }) =>
      [keys, alternateKeys].some((accelerator) => accelerator && matchesAccelerator(accelerator, event)),
    )
    const action = matchingActions.find(actions.resolveAction) ?? matchingActions[0]
    if (!action) return
    event.preventDefault()
    // Only the Edit menu's actions auto-repeat: a held Delete key would delete successive rows.
    if (!event.repeat || action.menu === 'edit') void actions.runAction(action.id)
  })

  subscribe('menuItemClicked', (id) => {
    const action = actions.registeredActions.find((candidate) => candidate.id === id)
    if (!action) throw new Error(`The native menu sent the unregistered action id "${id}".`)
    if (action.on !== 'app' && overlays.isModal)
      useToastStore().showWarning('Finish with the open dialog first.')
    else void actions.runAction(action.id)
  })

  const menuEntries = actions.registeredActions
    .filter(({ paletteOnly }) => !paletteOnly)
    .map((action): MenuEntry => {
      const { id, label, on, group, submenu, keys } = action
      const menu = getMenuId(action)
      return { id, label, menu, group: `${on} ${group}`, submenu: submenu && SUBMENU_LABELS[submenu], keys }
    })
  void invoke('setMenu', menuEntries)

  // Prefetch the preview engine and the most used overlays, so that they are ready for the next keystroke.
  requestIdleCallback(() =>
    Promise.all([
      loadPreviewEngine(),
      import('../components/ChoiceDialog.vue'),
      import('../items/ItemDialog.vue'),
      import('../items/SplitDialog.vue'),
      import('../coins/PurseDialog.vue'),
      import('../ui/PopupMenu.vue'),
    ]),
  )
}
