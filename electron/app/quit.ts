import { app, dialog } from 'electron'
import { exportCampaignToFile } from '../ipc/campaign-export'
import type { CampaignManager } from '../session/campaign-manager'
import { getMainWindow } from '../windows/main-window'
import { savePreferences } from './preferences'

const BUTTONS = [
  { action: 'export', label: 'Save a copy…' },
  { action: 'retry', label: 'Try again' },
  { action: 'discard', label: 'Close without saving' },
  { action: 'cancel', label: 'Cancel' },
] as const

/** Returns true once the active campaign is saved or exported, or the GM discards the unsaved changes. */
async function confirmClose(manager: CampaignManager, extraDetail = ''): Promise<boolean> {
  const { value: saveError } = await manager.prepareToClose()
  const { activeCampaignId, activeState } = manager
  if (!saveError || !activeCampaignId || !activeState) return true
  const { response } = await dialog.showMessageBox(getMainWindow(), {
    type: 'warning',
    message: `${activeState.settings.name} is not saved`,
    detail: `${saveError} If you close now, your latest changes are lost.${extraDetail}`,
    buttons: BUTTONS.map(({ label }) => label),
    defaultId: 0,
    cancelId: BUTTONS.findIndex(({ action }) => action === 'cancel'),
    noLink: true,
  })
  const action = BUTTONS[response]?.action
  if (action === 'retry') return confirmClose(manager)
  if (action !== 'export') return action === 'discard'
  const { error } = await exportCampaignToFile(manager, activeCampaignId)
  return confirmClose(manager, error && `\n\nThe copy could not be saved either. ${error.message}`)
}

/** Saves the window bounds and the campaign, then quits unless the GM cancels. */
export async function quitAfterSaving(manager: CampaignManager) {
  const window = getMainWindow()
  await savePreferences({ bounds: window.getNormalBounds(), maximised: window.isMaximized() })
  if (!(await confirmClose(manager))) return
  window.destroy()
  app.quit()
}
