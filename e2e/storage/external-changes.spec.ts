import { readFileSync, writeFileSync } from 'node:fs'
import { SYSTEMS, toRuleFile } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'
import { createAddItemCommand, getItemNames, readFullHistory } from './helpers'

test('an older campaign.json after a kill is reported, and the later version opens', async ({ app }) => {
  await app.startSample('keep')
  const path = app.getCampaignPath(await app.getCampaignId())
  const olderBytes = readFileSync(path)
  for (let index = 1; index <= 20; index++) await app.executeCommand(createAddItemCommand(`Gem ${index}`))
  await app.waitForSave()
  await app.executeCommand(createAddItemCommand('Crown'))
  await app.waitForSave()
  await app.kill()
  writeFileSync(path, olderBytes)

  const dialog = (await app.start()).getByRole('dialog', { name: 'This campaign’s file is out of date' })
  await dialog.getByRole('button', { name: 'Open the other version' }).click()
  await expect(app.page).toHaveTitle(/later version/)
  expect(getItemNames(await app.getCampaign())).toEqual(expect.arrayContaining(['Gem 20', 'Crown']))
  expect(await readFullHistory(app)).toHaveLength(21)
})

test('reopening an export whose campaign has changed offers both', async ({ app }) => {
  const page = await app.startSample('keep')
  await app.stubOpenDialog(await app.stubSaveDialog('keep.haversack'))
  await app.invoke('exportCampaign', await app.getCampaignId())
  await app.invoke('openCampaignFile')
  const importedId = await app.getCampaignId()
  await app.executeCommand(createAddItemCommand('Gem'))
  await app.invoke('createSampleCampaign', 'derelict')

  await app.chooseMenu('Open campaign file…')
  await page.getByRole('button', { name: 'Continue my campaign' }).click()
  await expect.poll(() => app.getCampaignId()).toBe(importedId)
  await app.chooseMenu('Open campaign file…')
  await page.getByRole('button', { name: 'Open the file as a new campaign' }).click()
  await expect.poll(() => app.getCampaignId()).not.toBe(importedId)
  expect(getItemNames(await app.getCampaign())).not.toContain('Gem')
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('a rule file is rejected as Windows-1252, and imported as UTF-8 with a byte-order mark', async ({
  app,
}) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  const text = toRuleFile({ ...SYSTEMS[0]!, id: 'house', name: 'Règles maison' }).replace(/[^\0-ÿ]/g, '-')
  await app.stubOpenDialog(app.createTempFile('rules.json', Buffer.from(text, 'latin1')))
  await app.chooseMenu('Import a house rule…')
  await expect(board.toast).toContainText('not UTF-8')
  app.createTempFile('rules.json', `\uFEFF${text}`)
  await app.chooseMenu('Import a house rule…')
  await expect.poll(async () => (await app.getCampaign()).ruleSets).toMatchObject([{ name: 'Règles maison' }])
})
