import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { BoardPageObject } from './page-objects/board'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixture'
import { createExportWithHistory } from './support/long-history'
import {
  startOnBoard,
  findIdByName,
  createPartyCampaign,
  getBoardRow,
  getSearchBox,
  createGearItem,
} from './support/party-fixtures'

const getHistoryRegion = (page: Page) => page.getByRole('region', { name: 'History' })
const getSentences = (page: Page) => getHistoryRegion(page).locator('.sentence')

test('history lists each change with its date, and history and undo persist across a restart', async ({
  app,
}) => {
  await startOnBoard(app)
  await app.executeCommand({ type: 'endDay', days: 1, provided: ['food', 'water'] })
  await app.executeCommand({
    type: 'moveItems',
    itemIds: [await findIdByName(app, 'Torch')],
    to: await findIdByName(app, 'Wizard'),
    quantity: 3,
  })
  const moveSentence = 'Thief gave 3 Torches to Wizard; Wizard is now Burdened'

  const page = await app.restart()
  const board = await BoardPageObject.attach(page)
  await board.openPage('History')
  await expect(getSentences(page)).toHaveText([moveSentence, 'Day 1 ended'])
  await expect(getHistoryRegion(page).getByRole('listitem').first()).toContainText(/\d\d:\d\d\s*Day 2/)
  await expect(getHistoryRegion(page).getByRole('heading').first()).toHaveText(/^\w+day,? \d+ \w+ 20\d\d$/)

  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click()
  await page.getByRole('textbox', { name: 'Note' }).fill('Met the <b>ferryman</b>')
  await page.keyboard.press('Enter')
  await expect(getSentences(page)).toHaveText([
    'Met the <b>ferryman</b>',
    `Undone: ${moveSentence}`,
    moveSentence,
    'Day 1 ended',
  ])
  await expect(getHistoryRegion(page).locator('s')).toHaveText(moveSentence)
  await expectAccessible(page)

  await getSearchBox(page).fill('on:wizard torches -is:undo')
  await expect(getSentences(page)).toHaveText([moveSentence])
  await board.openPage('Board')
  await expect(getSearchBox(page)).toHaveValue('')
  await expect(page.getByRole('region', { name: 'Thief' }).getByRole('treeitem')).toContainText('×6')
})

test('provenance lists each holder of an item, including moves inside a container', async ({ app }) => {
  const page = await startOnBoard(app)
  await app.executeCommand({
    type: 'moveItems',
    itemIds: [await findIdByName(app, 'Idol')],
    to: await findIdByName(app, 'Backpack'),
  })
  await app.executeCommand({
    type: 'moveItems',
    itemIds: [await findIdByName(app, 'Backpack')],
    to: await findIdByName(app, 'Thief'),
  })
  await getBoardRow(page, 'Idol').click({ button: 'right' })
  await new BoardPageObject(page).chooseMenuItem('Who has had it…')
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Thief from Knight, inside Backpack/,
    /Knight from Loot/,
  ])
  await expectAccessible(page)
})

test('a game night recap omits secrets by default, and the wealth chart updates', async ({ app }) => {
  const page = await startOnBoard(app)
  const board = await BoardPageObject.attach(page)
  const knightId = await findIdByName(app, 'Knight')
  await board.openPage('History')
  await page.getByRole('button', { name: 'Start a game night' }).click()
  await app.executeCommand({ type: 'moveItems', itemIds: [await findIdByName(app, 'Idol')], to: knightId })
  await app.executeCommand({ type: 'addItems', to: knightId, items: [createGearItem('Cursed ring', 0)] })
  await app.executeCommand({
    type: 'editItems',
    itemIds: [await findIdByName(app, 'Cursed ring')],
    set: { shownAs: 'Plain ring' },
  })
  await app.executeCommand({ type: 'payCoins', purse: knightId, value: 1200 })
  await app.executeCommand({ type: 'adjustQuantity', delta: -1, itemId: await findIdByName(app, 'Torch') })
  await app.executeCommand({ type: 'addNote', text: 'The guide is a spy' })
  await expect(
    page.getByRole('img', { name: 'From 227 gp on day 1 to 415 gp on day 1; at most 427 gp' }),
  ).toBeVisible()

  await getHistoryRegion(page).getByRole('button', { name: 'Recap…' }).click()
  await page.getByRole('dialog').waitFor()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Copy as Markdown' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  const [title, ...body] = (await app.readClipboard()).split(/\r?\n/)
  expect(title).toMatch(/^## The Barrow: Game night of \d/)
  expect(body.filter(Boolean)).toEqual([
    'Day 1',
    '### Totals',
    '- Coins spent: 12 gp',
    '- Things gained: worth at least 200 gp',
    '### Who got what',
    '- Knight: Idol and Plain ring',
    '### Gained',
    '- Idol',
    '- Plain ring',
    '### Spent',
    '- 12 gp (Knight)',
    '### Used',
    '- Torch',
  ])

  await getHistoryRegion(page).getByRole('button', { name: 'Recap…' }).click()
  await page.getByRole('checkbox', { name: 'Include secrets' }).check()
  await page.getByRole('button', { name: 'Copy as Markdown' }).click()
  await expect.poll(() => app.readClipboard()).toMatch(/Cursed ring.*The guide is a spy/s)
})

test('the History page matches the campaign after a backup is restored', async ({ app }) => {
  await startOnBoard(app)
  await app.executeCommand({ type: 'addNote', text: 'Before' })
  const page = await app.restart()
  const board = await BoardPageObject.attach(page)
  await board.openPage('History')
  const campaignId = await app.getCampaignId()
  await expect
    .poll(async () => (await app.invoke('listBackups', campaignId)).value!.length)
    .toBeGreaterThan(0)
  await app.executeCommand({ type: 'deleteItems', itemIds: [await findIdByName(app, 'Idol')] })
  await expect(getSentences(page)).toHaveText(['Deleted Idol from Loot', 'Before'])

  const backup = (await app.invoke('listBackups', campaignId)).value!.find(({ stacks }) => stacks === 7)!
  expect((await app.invoke('restoreBackup', campaignId, backup.id)).error).toBeUndefined()
  await app.executeCommand({ type: 'addNote', text: 'After' })
  await expect(getSentences(page).first()).toHaveText('After')
  await expect(getHistoryRegion(page)).not.toContainText('Deleted Idol')
})

test('100,000 entries survive export and reopening, and the oldest can be found', async ({ app }) => {
  test.slow()
  const page = await app.startWith(createExportWithHistory(createPartyCampaign(), 100_000))
  const board = await BoardPageObject.attach(page)
  await getSearchBox(page).waitFor({ timeout: 60_000 })
  await app.executeCommand({ type: 'addNote', text: 'The last word' })
  const exportPath = await app.stubSaveDialog('long.haversack')
  await app.invoke('exportCampaign', await app.getCampaignId())
  const { history } = JSON.parse(readFileSync(exportPath, 'utf8'))
  expect(history).toHaveLength(100_001)
  expect(Object.keys(history.at(-1)).sort()).toEqual(['at', 'day', 'events', 'kind', 'seq', 'wealth'])

  const originalId = await app.getCampaignId()
  await app.stubOpenDialog(exportPath)
  await app.invoke('openCampaignFile')
  expect(await app.getCampaignId()).not.toBe(originalId)
  await board.openPage('History')
  await expect(getSentences(page).first()).toHaveText('The last word')
  await expect(page.getByText('100,001 entries', { exact: true })).toBeVisible({ timeout: 60_000 })
  await getSentences(page).nth(49).scrollIntoViewIfNeeded()
  await expect(getSentences(page).nth(99)).toBeAttached()
  await getSearchBox(page).fill('omen day:1')
  await expect(getSentences(page)).toHaveText(['Omen number 1'])
})
