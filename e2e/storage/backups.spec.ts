import { rmSync, writeFileSync } from 'node:fs'
import { expectAccessible } from '../support/axe'
import { expect, test } from '../support/fixture'
import { createAddItemCommand, getSaveStatusLocator, readFullHistory } from './helpers'

test('a missing history is recovered and reported, and so is a failed backup', async ({ app }) => {
  await app.startSample('keep')
  await app.executeCommand(createAddItemCommand('Idol of the deep'))
  const campaignId = await app.getCampaignId()
  const history = await readFullHistory(app)
  await app.quit()
  rmSync(app.getCampaignPath(campaignId, 'history.jsonl'))

  const page = await app.start()
  await expect(page.getByRole('dialog')).toContainText(
    '1 entry was brought back from a backup. None was lost.',
  )
  await expectAccessible(page)
  await page.getByRole('button', { name: 'OK' }).click()
  expect(await readFullHistory(app)).toEqual(history)

  await app.quit()
  const backupsPath = app.getCampaignPath(campaignId, 'backups')
  rmSync(backupsPath, { recursive: true })
  writeFileSync(backupsPath, '')
  await app.start()
  const banner = app.page.getByRole('region', { name: 'Backing up has failed' })
  await expect(banner).toContainText('No backup could be made. A file stands where a folder should be.')
  await expect(getSaveStatusLocator(app)).toHaveText('Saved')
  rmSync(backupsPath)
  await banner.getByRole('button', { name: 'Try again' }).click()
  await expect(banner).toBeHidden()
})
