import { readFileSync } from 'node:fs'
import { extractText, getDocumentProxy } from 'unpdf'
import { type Campaign, getCarriedWeight, CampaignState, createSampleCampaign } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { expectAccessible } from '../support/axe'
import { expect, test } from '../support/fixture'
import type { AppDriver } from '../support/app-driver'
import { openImport, listHolderItems } from './helpers'

const SECRET_PATTERN = /Doomring|Tracker|Whispers|Vault|Regalia/

async function startWithSecrets(app: AppDriver) {
  const { page } = await BoardPageObject.attach(await app.startWith(createSampleCampaign('keep')))
  const knightId = (await app.getCampaign()).holders.find(({ name }) => name === 'Knight')!.id
  const itemDefaults = { category: 'gear', quantity: 1, weight: 1 } as const
  const items = [
    { ...itemDefaults, name: 'Doomring', shownAs: 'Plain ring', gmNotes: 'Whispers' },
    { ...itemDefaults, name: 'Tracker', hidden: true as const },
  ]
  for (const to of [knightId, 'loot']) await app.executeCommand({ type: 'addItems', to, items })
  const profile = { name: 'Vault', hidden: true as const }
  await app.executeCommand({
    type: 'addHolder',
    kind: 'stash',
    profile,
    items: [{ ...itemDefaults, name: 'Regalia' }],
  })
  return page
}

async function savePdf(app: AppDriver, documentLabel: string, paperSize: string, includeSecrets = false) {
  const path = await app.stubSaveDialog('pages.pdf')
  await app.chooseMenu('Print or save as PDF…')
  const dialog = app.page.getByRole('dialog')
  await dialog.getByLabel('What to print').selectOption({ label: documentLabel })
  await dialog.getByLabel('Paper', { exact: true }).selectOption(paperSize)
  await dialog.getByLabel('Include secrets').setChecked(includeSecrets)
  await expectAccessible(app.page)
  await dialog.getByRole('button', { name: 'Save as PDF…' }).click()
  await expect(dialog).toBeHidden()
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)))
  const { width } = (await pdf.getPage(1)).getViewport({ scale: 1 })
  return { pages: (await extractText(pdf)).text, width: Math.round(width) }
}

test('hand-outs have one page per character, with load and tier and no secrets', async ({ app }) => {
  const page = await startWithSecrets(app)
  const board = await BoardPageObject.attach(page)
  const meter = await board.getMeter('Knight').getAttribute('aria-valuetext')
  const { pages, width } = await savePdf(app, 'A hand-out for each character', 'Letter')
  expect(width).toBe(612)
  expect(pages.map((text) => /Knight|Wizard|Thief/.exec(text)?.[0])).toEqual(['Knight', 'Wizard', 'Thief'])
  const [, load, tier] = /^(\d+ of \d+), (\w+)/.exec(meter!)!
  for (const expectedText of [load, tier, 'Battleaxe', 'Plain ring']) expect(pages[0]).toContain(expectedText)
  expect(pages.join()).not.toMatch(SECRET_PATTERN)
})

test('the party sheet includes secrets only if Include secrets is checked', async ({ app }) => {
  await startWithSecrets(app)
  const { pages, width } = await savePdf(app, 'Party sheet', 'A4')
  expect(width).toBe(596)
  for (const expectedText of ['The Sunken Keep', 'Wizard', 'Loot'])
    expect(pages.join()).toContain(expectedText)
  expect(pages.join()).not.toMatch(SECRET_PATTERN)
  const textWithSecrets = (await savePdf(app, 'Party sheet', 'A4', true)).pages.join()
  for (const secret of SECRET_PATTERN.source.split('|')) expect(textWithSecrets).toContain(secret)
})

test('the loot pile is copied as Markdown, without secrets', async ({ app }) => {
  await startWithSecrets(app)
  await app.chooseMenu('Copy the loot pile as Markdown')
  await expect.poll(() => app.readClipboard()).toContain('- Plain ring (1 Enc)')
  expect(await app.readClipboard()).toMatch(/^\*\*Loot\*\*: /)
  expect(await app.readClipboard()).not.toMatch(SECRET_PATTERN)
})

test('a CSV export has no secrets by default', async ({ app }) => {
  const page = await startWithSecrets(app)
  const path = await app.stubSaveDialog('keep.csv')
  await app.chooseMenu('Export all items as CSV…')
  await page.getByRole('button', { name: 'Export…' }).click()
  await expect(page.getByText('Saved keep.csv')).toBeVisible()
  expect(readFileSync(path, 'utf8')).toContain('Plain ring')
  expect(readFileSync(path, 'utf8')).not.toMatch(SECRET_PATTERN)
})

test('a CSV export imported into a new campaign reproduces the holders and items', async ({ app }) => {
  const page = await startWithSecrets(app)
  const summarizeHolders = (campaign: Campaign) =>
    Object.fromEntries(
      campaign.holders.map(({ id, name, kind }) => [
        name,
        [kind, listHolderItems(campaign, name), getCarriedWeight(new CampaignState(campaign), id).valueOf()],
      ]),
    )
  const before = summarizeHolders(await app.getCampaign())
  const path = await app.stubSaveDialog('keep.csv')
  await app.chooseMenu('Export all items as CSV…')
  await page.getByLabel('Include secrets').check()
  await page.getByRole('button', { name: 'Export…' }).click()
  await expect(page.getByText('Saved keep.csv')).toBeVisible()

  await app.invoke('createCampaign', 'Copy', 'party')
  const dialog = await openImport(app, 'again.csv', readFileSync(path))
  await dialog.getByRole('button', { name: /^Import \d+ stacks/ }).click()
  await expect(dialog).toBeHidden()
  expect(summarizeHolders(await app.getCampaign())).toEqual(before)
})
