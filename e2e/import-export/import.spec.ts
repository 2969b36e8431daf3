import { writeXlsx } from 'hucre/xlsx'
import { buildCampaign, createCampaign } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { expectAccessible } from '../support/axe'
import { expect, test } from '../support/fixture'
import type { AppDriver } from '../support/app-driver'
import { dropFile, IMPORT_MENU_LABEL, openImport, listHolderItems } from './helpers'

async function startWithCharacter(app: AppDriver) {
  const page = await app.startWith(
    buildCampaign('Saltmarsh', '5e', [
      { type: 'addHolder', kind: 'character', profile: { name: 'Ada', score: 10 } },
    ]),
  )
  const board = await BoardPageObject.attach(page)
  await board.getColumn('Ada').waitFor()
  return page
}

test('a sheet is previewed, corrected and imported as one change', async ({ app }) => {
  const page = await startWithCharacter(app)
  const board = await BoardPageObject.attach(page)
  const csvLines = [
    'Loot of the fourth night',
    'Item;Qty;Wt.;Fetches;Owner',
    'Arrows (20);2;1;1;ADA',
    'Épée;1;varies;25;Brom',
    'Anvil;1;1.250;5;',
    'Junk;1;1;0;',
    'Total;;;;',
  ]
  const dialog = await openImport(app, 'loot.csv', Buffer.from(csvLines.join('\r\n'), 'latin1'))
  await expect(dialog.getByRole('row', { name: /Arrows \(20\)/ })).toContainText(
    /Arrow\s*40\s*2\s*2 gp\s*Ada/,
  )
  await expect(dialog.getByText('“varies” is not a weight')).toBeVisible()
  await expectAccessible(page)

  await dialog.getByLabel('Column D Fetches').selectOption('Value')
  await dialog.getByLabel('Correct cell C4').fill('3 lb')
  await page.keyboard.press('Enter')
  await expect(dialog.getByText('“varies” is not a weight')).toBeHidden()
  await dialog.getByLabel('“1.250” could be').selectOption({ label: '1250: points mark thousands' })
  await dialog.getByLabel('Import row 5').focus()
  await page.keyboard.press('ArrowDown')
  await expect(dialog.getByLabel('Import row 6')).toBeFocused()
  await page.keyboard.press('Space')
  await dialog.getByRole('button', { name: 'Import 3 stacks' }).click()

  await expect(board.getMeter('Brom')).toHaveAttribute('aria-valuetext', /^3 of/)
  const campaign = await app.getCampaign()
  expect(['Ada', 'Brom', 'Loot'].map((name) => listHolderItems(campaign, name))).toEqual([
    ['40 Arrow'],
    ['1 Épée'],
    ['1 Anvil'],
  ])
  expect(campaign.items.find(({ name }) => name === 'Anvil')).toMatchObject({ weight: 1250, value: 500 })

  await page.keyboard.press('ControlOrMeta+z')
  await expect(board.getColumn('Brom')).toBeHidden()
  expect((await app.getCampaign()).items).toEqual([])
})

test('a workbook’s second sheet is imported into the catalogue', async ({ app }) => {
  await startWithCharacter(app)
  const sheets = ['Club', 'Hide'].map((name, index) => ({
    name: `Part ${index + 1}`,
    rows: [
      ['Name', 'Weight'],
      [name, 2.5],
    ],
  }))
  const dialog = await openImport(app, 'shop.xlsx', await writeXlsx({ sheets }))
  await dialog.getByLabel('Sheet', { exact: true }).selectOption('Part 2')
  await dialog.getByLabel('Import into').selectOption('The catalogue')
  await dialog.getByRole('button', { name: 'Import 1 stack' }).click()
  await expect(dialog).toBeHidden()
  expect((await app.getCampaign()).entries).toMatchObject([{ item: { name: 'Hide', weight: 2.5 } }])
})

test('importing a character twice updates it instead of duplicating it', async ({ app }) => {
  const page = await startWithCharacter(app)
  const board = await BoardPageObject.attach(page)
  const createActorJson = (items: [string, number][]) =>
    JSON.stringify({
      name: 'Krusk',
      type: 'character',
      system: { abilities: { str: { value: 17 } }, currency: { gp: 50 } },
      items: items.map(([name, quantity]) => ({ name, type: 'loot', system: { quantity, weight: 2 } })),
    })
  const meter = board.getMeter('Krusk')

  let dialog = await openImport(
    app,
    'krusk.json',
    createActorJson([
      ['Rations', 10],
      ['Pot', 1],
    ]),
  )
  await expect(dialog.getByRole('button', { name: 'Add character' })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(meter).toHaveAttribute('aria-valuetext', /^23 of 255/)

  dialog = await openImport(app, 'krusk.json', createActorJson([['Rations', 4]]))
  await expect(dialog.getByText('no longer carried: Pot.')).toBeVisible()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Update character' }).click()
  await expect(meter).toHaveAttribute('aria-valuetext', /^9 of 255/)
  expect((await app.getCampaign()).items.find(({ name }) => name === 'Rations')?.supply).toBe('food')
})

test('cells pasted into quick add, and a file dropped on a column, are imported to that holder', async ({
  app,
}) => {
  const page = await startWithCharacter(app)
  const board = await BoardPageObject.attach(page)
  await app.invoke('copyText', 'Item\tQty\tWeight\nTorch\t3\t1')
  await board.getColumn('Ada').getByRole('combobox').click()
  await page.keyboard.press('ControlOrMeta+v')
  await page.getByRole('button', { name: 'Import 1 stack' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(board.getColumn('Ada').getByRole('combobox')).toHaveValue('')

  await dropFile(page, app.createTempFile('more.csv', 'Name,Weight\nRope,10'), board.getColumn('Ada'))
  await page.getByRole('button', { name: 'Import 1 stack' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(listHolderItems(await app.getCampaign(), 'Ada')).toEqual(['3 Torch', '1 Rope'])
})

test('a dropped campaign is opened', async ({ app }) => {
  const page = await startWithCharacter(app)
  const board = await BoardPageObject.attach(page)
  const file = app.createTempFile('other.haversack', JSON.stringify(createCampaign('Elsewhere', 'party')))
  await dropFile(page, file, board.getColumn('Loot'))
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Elsewhere')
})

test('an unsupported file is rejected with its type named, and a cancelled open dialog does nothing', async ({
  app,
}) => {
  const page = await startWithCharacter(app)
  await app.stubOpenDialog(null)
  await app.chooseMenu(IMPORT_MENU_LABEL)
  const dialog = await openImport(app, 'sheet.csv', '%PDF-1.7')
  await expect(dialog.getByRole('alert')).toContainText('This is a PDF.')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  expect((await app.getCampaign()).items).toEqual([])
})

test('the preview scrolls to the last of 10,000 rows, and all are imported', async ({ app }) => {
  const page = await startWithCharacter(app)
  const board = await BoardPageObject.attach(page)
  const rows = Array.from({ length: 10_000 }, (_, index) => `Relic ${index + 1},1`)
  const dialog = await openImport(app, 'hoard.csv', ['Name,Weight', ...rows].join('\n'))
  await dialog.getByRole('group', { name: 'Rows' }).focus()
  await page.keyboard.press('End')
  await expect(dialog.getByLabel('Import row 10001')).toBeInViewport()
  await dialog.getByRole('button', { name: 'Import 10,000 stacks' }).click()
  await expect(board.getColumn('Loot')).toContainText('10,000 lb')
})
