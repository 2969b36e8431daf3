import type { Locator, Page } from '@playwright/test'
import { type Campaign, getDescendants, CampaignState } from '#shared'
import type { AppDriver } from '../support/app-driver'

export const IMPORT_MENU_LABEL = 'Import a spreadsheet or character…'

export async function openImport(app: AppDriver, name: string, content: string | Uint8Array) {
  await app.stubOpenDialog(app.createTempFile(name, content))
  await app.chooseMenu(IMPORT_MENU_LABEL)
  return app.page.getByRole('dialog', { name: `Import ${name}` })
}

/** Drops the file at `path` on `target` through the DevTools protocol, like a file manager. */
export async function dropFile(page: Page, path: string, target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!
  const session = await page.context().newCDPSession(page)
  const dragEvent = {
    x: x + width / 2,
    y: y + height / 2,
    data: { items: [], files: [path], dragOperationsMask: 1 },
  }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, ...dragEvent })
}

/** Returns "<quantity> <name>" for every descendant item of the holder. */
export function listHolderItems(campaign: Campaign, holderName: string) {
  const { id } = campaign.holders.find(({ name }) => name === holderName)!
  return getDescendants(new CampaignState(campaign), id).map(({ quantity, name }) => `${quantity} ${name}`)
}
