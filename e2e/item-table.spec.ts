import type { Page } from '@playwright/test'
import { createLargeCampaign } from '#shared'
import { BoardPageObject } from './page-objects/board'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixture'
import { startOnBoard, getSearchBox } from './support/party-fixtures'

const getRows = (page: Page) => page.getByRole('rowgroup').getByRole('row')
const getNameCells = (page: Page) => getRows(page).locator('[data-column="0"] > .clipped:first-of-type')
const getCells = (page: Page, name: string) =>
  page
    .getByRole('row')
    .filter({ hasText: new RegExp(`^${name}`) })
    .getByRole('gridcell')
const sortByColumn = (page: Page, name: string) =>
  page.getByRole('columnheader').getByRole('button', { name }).click()

test('the table sorts by column and totals the filtered rows', async ({ app }) => {
  const page = await startOnBoard(app)
  const board = await BoardPageObject.attach(page)
  await board.openPage('All items')
  await expect(getCells(page, 'Épée')).toHaveText([
    /Épée/,
    'Knight › Backpack',
    'Knight',
    '1',
    '15',
    '60 gp',
    '4',
  ])
  await expect(getCells(page, 'Total')).toHaveText([
    'Total shown',
    '',
    '',
    '51',
    '193 Enc',
    '427 gp 6 cp',
    '2.21',
  ])
  await expectAccessible(page)

  await sortByColumn(page, 'gp per Enc')
  await expect(getNameCells(page)).toHaveText([
    'Gold piece',
    'Idol',
    'Épée',
    'Chain mail',
    'Spellbook',
    'Backpack',
    'Torch',
  ])
  await getSearchBox(page).fill('on:knight -is:coin')
  await sortByColumn(page, 'Weight')
  await sortByColumn(page, 'Weight')
  await expect(getNameCells(page)).toHaveText(['Backpack', 'Épée', 'Chain mail'])
  await expect(page.getByRole('columnheader', { name: 'Weight' })).toHaveAttribute('aria-sort', 'ascending')
  await expect(getCells(page, 'Total').nth(4)).toHaveText('110 Enc')
  await getSearchBox(page).fill('dragon')
  await expect(getRows(page)).toHaveText(['Nothing matches “dragon”.'])
  await expectAccessible(page)
})

test('cells are edited inline by mouse and keyboard, and invalid input is kept', async ({ app }) => {
  const page = await startOnBoard(app)
  const board = await BoardPageObject.attach(page)
  await board.openPage('All items')
  await getCells(page, 'Torch').nth(3).dblclick()
  await page.keyboard.type('2.5')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('whole pieces')
  await expect(page.getByRole('textbox', { name: 'Qty of Torch' })).toHaveValue('2.5')
  await expectAccessible(page)

  await page.getByRole('textbox', { name: 'Qty of Torch' }).fill('4')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('textbox', { name: 'Weight of Torch, each' })).toBeFocused()
  await page.keyboard.type('1½')
  await page.keyboard.press('Enter')
  await expect(getCells(page, 'Torch').nth(4)).toHaveText('6')
  await expect(page.getByRole('grid')).toBeFocused()

  for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await page.getByRole('textbox', { name: 'Value of Idol' }).fill('1')
  await page.keyboard.press('Escape')
  await expect(getCells(page, 'Idol').nth(5)).toHaveText('200 gp')

  await getCells(page, 'Idol').nth(5).dblclick()
  await page.keyboard.type('3 sp')
  await getCells(page, 'Spellbook').first().click()
  await expect(getCells(page, 'Idol').nth(5)).toHaveText('3 sp')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(getCells(page, 'Idol').nth(5)).toHaveText('200 gp')
})

test('item actions apply to selected rows, excluding those hidden by the search', async ({ app }) => {
  const page = await startOnBoard(app)
  const board = await BoardPageObject.attach(page)
  await board.openPage('All items')
  await page.getByRole('button', { name: 'Select all' }).click()
  await getSearchBox(page).fill('idol or torch')
  await expect(page.getByRole('group', { name: 'Selection' })).toContainText('2 selected')
  await page.getByRole('button', { name: 'Move to…' }).click()
  await page
    .getByRole('dialog')
    .getByRole('option', { name: /^Wizard/ })
    .click()
  await expect(getRows(page).locator('[data-column="1"]')).toHaveText(['Wizard', 'Wizard'])

  await page.getByRole('grid').focus()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.press('Delete')
  await page.getByRole('button', { name: 'Clear the search' }).click()
  await expect(getNameCells(page)).toHaveText(['Chain mail', 'Backpack', 'Épée', 'Gold piece', 'Spellbook'])
})

test('an edit near the end of a long table keeps the scroll position and focus', async ({ app }) => {
  const page = await startOnBoard(app, createLargeCampaign(3000))
  const board = await BoardPageObject.attach(page)
  await board.openPage('All items')
  const grid = page.getByRole('grid')
  await getRows(page).first().getByRole('gridcell').nth(3).click()
  for (const key of ['End', 'PageUp']) await page.keyboard.press(key)
  const selectedRow = page.getByRole('row', { selected: true })
  await expect(selectedRow).toHaveAttribute('aria-rowindex', '2991')
  await expect(selectedRow).toBeInViewport({ ratio: 0.9 })
  const initialScrollTop = await grid.evaluate((element) => element.scrollTop)
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  await grid.getByRole('textbox').fill('0')
  await page.keyboard.press('Enter')
  await expect(selectedRow.getByRole('gridcell').nth(5)).toHaveText('0 gp')
  await expect(grid).toBeFocused()
  expect(await grid.evaluate((element) => element.scrollTop)).toBe(initialScrollTop)
  expect(await getRows(page).count()).toBeLessThan(60)
})
