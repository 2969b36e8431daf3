import type { Locator, Page } from '@playwright/test'
import { BoardPageObject } from '../page-objects/board'
import type { AppDriver } from '../support/app-driver'
import { expect, test } from '../support/fixture'

const startBoard = async (app: AppDriver) => BoardPageObject.attach(await app.startSample('keep'))
const getSeq = async (app: AppDriver) => (await app.getCampaign()).seq

/** Every `keydown` after the first has `repeat` set. */
async function holdKey(page: Page, key: string) {
  for (let index = 0; index < 12; index++) {
    await page.keyboard.down(key)
    await page.waitForTimeout(30)
  }
  await page.keyboard.up(key)
}

/** Sends the two clicks of a double click at one point, and awaits `betweenClicks` after the first. */
async function doubleClickSlowly(target: Locator, betweenClicks: () => Promise<unknown>) {
  const { mouse } = target.page()
  await target.click()
  await betweenClicks()
  await mouse.down({ clickCount: 2 })
  await mouse.up({ clickCount: 2 })
}

test('a held key activates once, and does not type into the dialog that it opens', async ({ app }) => {
  const board = await startBoard(app)
  const { day } = (await app.getCampaign()).settings
  const endDayButton = app.page.getByRole('button', { name: 'End day' })
  await endDayButton.click()
  await expect(board.getField('Days')).toBeFocused()
  await holdKey(app.page, 'Enter')
  await expect(board.dialog).toBeHidden()
  await expect(endDayButton).toBeFocused()
  await holdKey(app.page, 'Enter')
  await expect(board.dialog).toBeVisible()
  expect((await app.getCampaign()).settings.day).toBe(day + 1)

  await board.pressKeys('Escape')
  await board.getRow('Knight', 'Torch').click()
  await holdKey(app.page, 'e')
  await expect(board.getField('Name')).toHaveValue('Knight')
})

test('shortcuts do not change an item or column that no list displays', async ({ app }) => {
  const board = await startBoard(app)
  const initialSeq = await getSeq(app)
  await board.getRow('Knight', 'Torch').click()
  for (const pageName of ['Rules', 'History']) {
    await board.openPage(pageName)
    await expect(board.getColumn('Knight').getByRole('tree')).toBeHidden()
    await board.pressKeys('Alt+ArrowRight', 'Delete', 'u')
    await expect(board.toast).toContainText('Select an item first.')
  }
  await board.openPage('Board')
  await board.getRow('Knight', 'Torch').click()
  await app.chooseMenu('Collapse or expand column')
  await expect(board.getList('Knight')).toBeHidden()
  await board.pressKeys('Delete', 'u')
  expect(await getSeq(app)).toBe(initialSeq)

  await app.chooseMenu('Collapse or expand column')
  await expect(board.getRow('Knight', 'Torch')).toBeVisible()
  await board.pressKeys('Delete')
  await expect(board.getRow('Knight', 'Torch')).toBeHidden()
})

test('a double click activates one control once, but Undo is repeatable', async ({ app }) => {
  const page = await app.start()
  await page.getByRole('button', { name: 'Sample: The Sunken Keep' }).dblclick()
  const board = await BoardPageObject.attach(page)
  expect((await app.invoke('listCampaigns')).value!.campaigns).toHaveLength(1)

  for (const text of ['first', 'second']) await board.quickAdd('Knight', text)
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).dblclick()
  await expect.poll(async () => (await app.invoke('getCurrentCampaign'))!.undo).toBeUndefined()

  // The second click is over a column, where a `dblclick` would open an editor.
  await page.getByRole('button', { name: 'End day' }).click()
  await doubleClickSlowly(board.dialog.getByRole('button', { name: 'Cancel' }), () =>
    expect(board.dialog).toBeHidden(),
  )
  await expect(page.getByRole('treeitem', { selected: true })).toHaveCount(0)
  await expect(board.dialog).toBeHidden()
})

test('opening a duplicate during a drag cancels the drop', async ({ app }) => {
  const board = await startBoard(app)
  const duplicateId = (await app.invoke('duplicateCampaign', await app.getCampaignId())).value!
  const initialSeq = await getSeq(app)
  await board.startDrag(board.getRow('Knight', 'Torch'))
  await board.dragOver('Wizard')
  await app.invoke('openCampaign', duplicateId)
  await expect(app.page).toHaveTitle(/copy/)
  await board.dragOver('Thief')
  await app.page.mouse.up()
  await expect(board.getRow('Knight', 'Torch')).not.toHaveClass(/dragging/)
  expect(await getSeq(app)).toBe(initialSeq)
})
