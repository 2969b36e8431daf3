import { readFileSync } from 'node:fs'
import { extractText, getDocumentProxy } from 'unpdf'
import { buildCampaign, type NewItem } from '#shared'
import { openImport } from '../import-export/helpers'
import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'

const createSoloCampaign = (rulesId: string, items: NewItem[] = [], name = 'Ayla') =>
  buildCampaign('Road', rulesId, [
    { type: 'addHolder', kind: 'character', profile: { name, score: 10 }, items },
  ])

test('quick add parses a natural-language list and rejects an ambiguous price', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createSoloCampaign('5e')))
  await board.quickAdd('Ayla', '7 days rations, rope 50 ft and 10 pearls 50gp each')
  await expect(board.toast).toContainText('Added 7 Rations, Rope, hempen (50 feet) and 10 Pearls to Ayla')
  await board.expectMeters({ Ayla: '24 of 150' })
  await board.getColumn('Ayla').getByRole('combobox').fill('10 opals worth 500 gp')
  await board.pressKeys('Enter')
  await expect(board.getColumn('Ayla').getByRole('alert')).toContainText('for one or for all 10?')
})

test('dollars are formatted with a leading sign, and hidden coins are not spent', async ({ app }) => {
  const contents = [{ name: 'Dollar', category: 'coin', coin: 'dollar', quantity: 90 } as const]
  const lining: NewItem = { name: 'Lining', category: 'container', quantity: 1, hidden: true, contents }
  const board = await BoardPageObject.attach(await app.startWith(createSoloCampaign('gurps', [lining])))
  await board.quickAdd('Ayla', '$400')
  await expect(board.getPurse('Ayla')).toContainText('$400')
  await board.getPurse('Ayla').click()
  await expect(board.dialog).toContainText('Another $90 is hidden from the players')
  await board.getField('Amount').fill('$450')
  await expect(board.dialog).toContainText('Ayla has $400, and $450 is needed. Hidden coins')
  await board.submitDialog({ Amount: '$150' })
  await expect(board.toast).toContainText('Ayla paid $150')
})

test('history records showing a stash and putting it away', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  await board.runHolderMenu('Party', 'Show a stash…')
  await board.pickOption('The Heron Inn')
  await board.runHolderMenu('The Heron Inn', 'Put away')
  await board.openPage('History')
  for (const sentence of ['Put The Heron Inn away', 'The Heron Inn is back on the board'])
    await expect(board.page.getByRole('main')).toContainText(sentence)
})

test('the command palette targets the focused column unless the query names another holder', async ({
  app,
}) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  const firstOption = board.dialog.getByRole('option').first()
  for (const [holder, item] of [
    ['Wizard', 'Spellbook'],
    ['Knight', 'Battleaxe'],
  ] as const) {
    await board.getRow(holder, item).click()
    await board.pressKeys('ControlOrMeta+k')
    await board.dialog.getByRole('combobox').fill('ride')
    await expect(firstOption).toContainText(holder)
    await board.dialog.getByRole('combobox').fill('ride thief')
    await expect(firstOption).toContainText('Thief')
    await board.pressKeys('Escape')
    await expect(board.dialog).toBeHidden()
  }
})

test('the save status is visible at 1366×768 and 200% zoom', async ({ app }) => {
  const { page } = await BoardPageObject.attach(await app.startSample('keep'))
  await app.resize(1366, 768, 2)
  await expect(page.getByText('Saved', { exact: true })).toBeInViewport({ ratio: 1 })
  const topBar = page.getByRole('banner')
  expect(await topBar.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0)
})

test('mapping a column to Total weight divides its values by the quantity', async ({ app }) => {
  await BoardPageObject.attach(await app.startWith(createSoloCampaign('5e')))
  const dialog = await openImport(app, 'gear.csv', 'Item,Qty,Weight\nBrick,4,20\nTile,3,6')
  const row = dialog.getByRole('row', { name: /Brick/ })
  await expect(row).toContainText(/Brick\s*4\s*80/)
  await dialog.getByLabel('Column C Weight').selectOption('Total weight')
  await expect(row).not.toContainText('80')
  await dialog.locator('footer .primary').click()
  await expect
    .poll(async () => (await app.getCampaign()).items.map(({ weight }) => weight).sort())
    .toEqual([2, 5])
})

test('control characters in names do not break rows, Markdown, history or PDF output', async ({ app }) => {
  const name = 'Odd\0 \u001b[31mred\r\n\nlamp'
  const items = [name, 'Plain'].map((name) => ({ name, category: 'gear', quantity: 1, weight: 1 }) as const)
  const board = await BoardPageObject.attach(await app.startWith(createSoloCampaign('5e', items, 'Ay\0\nla')))
  const { page } = board
  const rows = page.getByRole('treeitem')
  await expect(rows).toHaveCount(2)
  expect((await rows.first().boundingBox())?.height).toBe((await rows.last().boundingBox())?.height)
  await app.executeCommand({ type: 'addItems', to: 'loot', items: items })
  await app.chooseMenu('Copy the loot pile as Markdown')
  await expect.poll(() => app.readClipboard()).toMatch(/^- Odd +red lamp \(1 lb\)$/m)
  await board.openPage('History')
  await expect(page.getByRole('main')).toContainText('lamp and Plain to Loot')

  const path = await app.stubSaveDialog('pages.pdf')
  await app.chooseMenu('Print or save as PDF…')
  await board.dialog.getByRole('button', { name: 'Save as PDF…' }).click()
  await expect(board.dialog).toBeHidden()
  const { text } = await extractText(await getDocumentProxy(new Uint8Array(readFileSync(path))))
  expect(text.join()).toMatch(/Odd.*red lamp.*Plain/s)
})
