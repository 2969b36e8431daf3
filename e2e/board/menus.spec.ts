import { createSampleCampaign } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'

/** Version 1.0.0 had 119 commands in the native menu. */
const MAX_NATIVE_COMMAND_COUNT = 57
const MAX_CONTEXT_MENU_ROW_COUNT = 11

test('menus stay within their limits, and the palette finds the other commands by menu path', async ({
  app,
}) => {
  const board = await BoardPageObject.attach(await app.startWith(createSampleCampaign('barrow')))
  const { page } = board
  const countNativeCommands = () =>
    app.electron.evaluate(({ Menu }) => {
      const items = [...Menu.getApplicationMenu()!.items]
      for (const { submenu } of items) items.push(...(submenu?.items ?? []))
      return items.filter(({ id }) => id).length
    })
  await expect.poll(countNativeCommands).toBeGreaterThan(0)
  expect(await countNativeCommands()).toBeLessThanOrEqual(MAX_NATIVE_COMMAND_COUNT)

  for (const openMenu of [
    () => board.getRow('Brakka', 'Javelin').click({ button: 'right' }),
    () => page.getByRole('button', { name: 'Brakka’s menu' }).click(),
    () => page.getByRole('button', { name: 'Party menu' }).click(),
    () => page.getByRole('heading', { level: 1 }).click(),
  ]) {
    await openMenu()
    await expect(page.getByRole('menuitem', { name: 'More…' })).toBeVisible()
    expect(await page.locator('[role^=menuitem]').count()).toBeLessThanOrEqual(MAX_CONTEXT_MENU_ROW_COUNT)
    await board.pressKeys('Escape')
    await expect(page.getByRole('menu')).toBeHidden()
  }

  await board.pressKeys('ControlOrMeta+k')
  for (const [query, expectedId] of [
    ['File ▸ Show data folder', 'campaigns.folder'],
    ['Travel → Leave for good', 'holder.leave'],
    ['Import and export › Copy as Markdown', 'holder.markdown'],
    ['Arrange collapse', 'holder.foldOthers'],
    ['Mark junk', 'plan.junk'],
  ] as const) {
    await board.dialog.getByRole('combobox').fill(query)
    await expect(board.dialog.getByRole('option').first(), query).toHaveAttribute('data-action', expectedId)
  }
})

test('ammunition is spent by key and in the add line, and half is recovered', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createSampleCampaign('barrow')))
  const recoverButton = board.page.getByRole('button', { name: 'Recover ammunition' })
  await board.getRow('Brakka', 'Javelin').click()
  await expect(recoverButton.or(board.page.getByRole('button', { name: 'Enchant' }))).toHaveCount(0)
  for (const [key, expectedCount] of [
    ['-', 3],
    ['+', 4],
    ['=', 5],
  ] as const) {
    await board.pressKeys(key)
    await expect(board.getRow('Brakka', 'Javelin')).toHaveAccessibleName(new RegExp(`×${expectedCount}`))
  }

  const addLine = board.getColumn('Sefa').getByRole('combobox')
  await addLine.fill('-21 arrows')
  await addLine.press('Enter')
  await expect(board.getColumn('Sefa').getByRole('alert')).toHaveText('Too few arrows: Sefa has 20, not 21.')
  await addLine.fill('-7 arrows')
  await addLine.press('Enter')
  await expect(board.toast).toContainText('Sefa used 7 Arrows')
  await recoverButton.click()
  await expect(board.toast).toContainText('Sefa recovered 3 Arrows')
  await expect(recoverButton).toBeHidden()
})
