import { BoardPageObject } from './page-objects/board'
import { expect, test } from './support/fixture'
import { findIdByName } from './support/party-fixtures'

test('a new party receives the next character and G, and focus stays on the board', async ({ app }) => {
  const page = await app.startSample('keep')
  const board = await BoardPageObject.attach(page)
  async function runPaletteCommand(text: string) {
    await page.keyboard.press('ControlOrMeta+K')
    await board.dialog.getByRole('combobox').fill(text)
    await page.keyboard.press('Enter')
  }
  const focusedRegion = page.locator('main section:focus-within')

  await board.getRow('Knight', 'Battleaxe').click()
  await runPaletteCommand('New party')
  await board.submitDialog({ Name: 'Rivals' })
  await expect(page.getByRole('button', { name: 'Add a character' })).toBeFocused()
  await page.keyboard.press('Enter')
  await board.submitDialog({ Name: 'Ayla', 'Encumbrance Value': '100' })
  await expect(page.getByRole('combobox', { name: 'Add to Ayla' })).toBeFocused()
  await expect(page.getByRole('group', { name: 'Rivals' })).toContainText('1 character')

  const nails = { name: 'Nail', category: 'gear', quantity: 2 } as const
  for (const name of ['Knight', 'Ayla', 'Loot'])
    await app.executeCommand({ type: 'addItems', to: await findIdByName(app, name), items: [nails] })
  await board.getRow('Loot', 'Nail').click()
  await page.keyboard.press('g')
  await expect(board.toast).toContainText('Ayla left 2 Nails in Loot')

  await board.getColumn('Ayla').getByRole('combobox').focus()
  await runPaletteCommand('Form alliance')
  await board.pickOption('The party')
  await expect(board.toast).toContainText('alliance')
  await expect(focusedRegion).toContainText('Ayla')
  await runPaletteCommand('Leave for good')
  await expect(board.toast).toContainText('for good')
  await expect(focusedRegion).toContainText('Knight')
})

test('removing the enchantment being edited resets the form', async ({ app }) => {
  const page = await app.startSample('keep')
  const board = await BoardPageObject.attach(page)
  const effect = { name: 'Haste', target: 'party', on: 'capacity', operation: 'add', amount: 30 } as const
  await app.executeCommand({ type: 'addEffect', effect })
  await page.keyboard.press('Shift+E')
  await board.dialog.getByRole('button', { name: 'Edit Haste' }).click()
  await board.dialog.getByRole('button', { name: 'Remove Haste' }).click()
  await expect(board.getField('Name')).toHaveValue('')
  await expect(board.dialog.getByRole('button', { name: 'Cast' })).toBeVisible()
})
