import { type FileKind, unwrapResult } from '#shared'
import type { CampaignManager } from '../session/campaign-manager'
import { captureResultAsync } from '../storage/fs-errors'
import { serializeExport } from '../storage/snapshot'
import { saveThroughDialog } from '../windows/file-dialogs'

export const CAMPAIGN_FILE_FILTER: FileKind = { name: 'Haversack campaign', extensions: ['haversack'] }

/** Exports campaign `id` through a save dialog. The value is the file name, or null if cancelled. */
export const exportCampaignToFile = (manager: CampaignManager, id: string) =>
  captureResultAsync(async () => {
    let snapshot = unwrapResult(await manager.getSnapshot(id))
    const fileName = await saveThroughDialog(
      snapshot.campaign.settings.name,
      CAMPAIGN_FILE_FILTER,
      async () => {
        // The campaign may have changed while the dialog was open.
        snapshot = unwrapResult(await manager.getSnapshot(id))
        return serializeExport(snapshot)
      },
    )
    if (fileName) await manager.markExported(id, snapshot.campaign.seq)
    return fileName
  })
