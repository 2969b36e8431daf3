import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from '../support/axe'
import type { Page } from '@playwright/test'
import { FORMAT_VERSION } from '#shared'
import { expect, test } from '../support/fixture'
import { createAddItemCommand, readFullHistory, getItemNames, getSaveStatusLocator } from './helpers'

const getButton = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const getTitle = (page: Page) => page.getByRole('heading', { level: 1 })

test('the welcome screen creates a campaign with the selected rule system', async ({ app }) => {
  const page = await app.start()
  await expect(getButton(page, 'Sample: The Derelict')).toBeVisible()
  await expectAccessible(page)
  await getButton(page, 'New campaign').click()
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toHaveText('A name is needed.')
  await page.keyboard.type('Far Orbit')
  await page
    .getByRole('combobox', { name: 'Rule system' })
    .selectOption({ label: 'Solar Blades & Cosmic Spells' })
  await expectAccessible(page)
  await getButton(page, 'Create').click()

  await expect(getTitle(page)).toHaveText('Far Orbit')
  await expect(getSaveStatusLocator(app)).toHaveText('Saved')
  expect(app.readSavedCampaign(await app.getCampaignId()).settings.rules).toBe('solar-blades')
})

test('campaigns are duplicated, renamed, opened, deleted and restored', async ({ app }) => {
  const page = await app.start()
  await getButton(page, 'Sample: The Sunken Keep').click()
  await expect(getTitle(page)).toHaveText('The Sunken Keep')
  await app.chooseMenu('Campaigns…')
  await getButton(page, 'Duplicate The Sunken Keep').click()
  await getButton(page, 'Rename The Sunken Keep (copy)').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Tuesdays')
  await page.keyboard.press('Enter')
  await getButton(page, 'Open Tuesdays').click()
  await expect(getTitle(page)).toHaveText('Tuesdays')

  await page.keyboard.press('ControlOrMeta+O')
  await getButton(page, 'Delete The Sunken Keep').click()
  await expect(page.getByRole('list', { name: 'Trash' })).toContainText('The Sunken Keep')
  await expectAccessible(page)
  await getButton(page, 'Restore The Sunken Keep').click()
  await getButton(page, 'Delete Tuesdays').click()
  await expect(getTitle(page)).toHaveText('Haversack')
  await getButton(page, 'Undo').click()
  await expect(getTitle(page)).toHaveText('Tuesdays')

  await app.chooseMenu('Delete campaign')
  await page.getByText('Trash (1)').click()
  await getButton(page, 'Delete for good: Tuesdays').click()
  await getButton(page, 'Delete for good').click()
  await expect(page.getByText('Trash (1)')).toBeHidden()
  expect(readdirSync(join(app.dataDirectory, 'trash'))).toEqual([])

  await getButton(await app.restart(), 'Open The Sunken Keep').click()
  await expect(app.page.getByRole('region', { name: 'Knight' })).toBeVisible()
})

test('Escape closes only the top dialog, and focus returns to the one below', async ({ app }) => {
  const page = await app.startSample('keep')
  await app.invoke('createSampleCampaign', 'derelict')
  await app.chooseMenu('Campaigns…')
  await getButton(page, 'Rename The Sunken Keep').press('Enter')
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(1)
  await expect(getButton(page, 'Rename The Sunken Keep')).toBeFocused()
  await getButton(page, 'Delete The Sunken Keep').press('Enter')
  await expect(getButton(page, 'Open The Derelict')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('an export opens as a separate campaign with its history', async ({ app }) => {
  const page = await app.startSample('keep')
  const originalId = await app.getCampaignId()
  await app.executeCommand(createAddItemCommand('Idol'))
  const exportPath = await app.stubSaveDialog('keep.haversack')
  await app.chooseMenu('Export campaign…')
  await expect(page.getByText('Saved a copy as keep.haversack')).toBeVisible()
  const history = await readFullHistory(app)

  await app.stubOpenDialog(exportPath)
  await app.chooseMenu('Open campaign file…')
  await expect.poll(() => app.getCampaignId()).not.toBe(originalId)
  expect(await app.getCampaign()).toEqual(app.readSavedCampaign(originalId))
  expect(await readFullHistory(app)).toEqual(history)
})

test('a backup is restored, and the pre-restore backup reverts the restore', async ({ app }) => {
  const page = await app.startSample('keep')
  await app.executeCommand(createAddItemCommand('Idol of the deep'))
  const restoreBackup = async (reason: string) => {
    await app.chooseMenu('Backups…')
    const row = page.getByRole('listitem').filter({ hasText: reason })
    await expect(row).toContainText('3 characters')
    await expectAccessible(page)
    await row.getByRole('button', { name: 'Restore' }).click()
    await expect(page.getByText('Restored the backup')).toBeVisible()
  }
  await restoreBackup('On opening')
  await expect(page.getByText('Idol of the deep')).toBeHidden()
  await restoreBackup('Before a restore')
  await expect(page.getByText('Idol of the deep')).toBeVisible()
})

test('a truncated file is reported at startup, and is recovered from its backup', async ({ app }) => {
  await app.startSample('derelict')
  await app.invoke('createSampleCampaign', 'keep')
  await app.executeCommand(createAddItemCommand('Idol of the deep'))
  const path = app.getCampaignPath(await app.getCampaignId())
  await app.quit()
  writeFileSync(path, readFileSync(path).subarray(0, 500))

  const page = await app.start()
  await expect(page.getByRole('dialog')).toContainText('The Sunken Keep: The file is cut short.')
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(getButton(page, 'Open The Derelict')).toBeVisible()
  await getButton(page, 'Open The Sunken Keep').click()
  await getButton(page, 'Restore this backup').click()
  await expect(page.getByText('Idol of the deep')).toBeVisible()
})

test('a repair is reported, and a file with a newer formatVersion is rejected', async ({ app }) => {
  await app.startSample('keep')
  const campaign = await app.getCampaign()
  campaign.items.find(({ name }) => name === 'Battleaxe')!.parent = 'gone'
  await app.quit()
  let page = await app.startWith(campaign)
  await expect(page.getByRole('list', { name: 'Repairs' })).toHaveText(
    'Battleaxe was in a place that is missing, and is now in the loot pile.',
  )
  await expectAccessible(page)
  await getButton(page, 'OK').click()
  await expect(page.getByRole('region', { name: 'Loot' }).getByText('Battleaxe')).toBeVisible()

  const newerFile = JSON.stringify({ formatVersion: FORMAT_VERSION + 1 })
  page = await app.restart({ args: [app.createTempFile('new.haversack', newerFile)] })
  await expect(page.getByRole('dialog')).toContainText('new.haversack: A newer Haversack wrote this file')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Knight' })).toBeVisible()
})

test('an externally modified file is preserved as a separate campaign', async ({ app }) => {
  const page = await app.startSample('keep')
  const campaignId = await app.getCampaignId()
  writeFileSync(
    app.getCampaignPath(campaignId),
    readFileSync(app.getCampaignPath(campaignId), 'utf8').replace('Battleaxe', 'Halberd'),
  )
  await app.executeCommand(createAddItemCommand('Idol'))
  await getButton(page, 'Open the other version').click()
  await expect(getTitle(page)).toHaveText('The Sunken Keep (changed elsewhere)')
  await expect(page.getByText('Halberd')).toBeVisible()
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(getItemNames(app.readSavedCampaign(campaignId))).toEqual(
    expect.arrayContaining(['Battleaxe', 'Idol']),
  )
})
