import { readFileSync } from 'node:fs'
import { buildCampaign, buildPlayerView, CampaignState, getContentTotals } from '#shared'
import { BoardPageObject } from './page-objects/board'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixture'

const createSoloCampaign = () =>
  buildCampaign('Hoard', '5e', [
    { type: 'addHolder', kind: 'character', partyId: 'party', profile: { name: 'Ayla', score: 3 } },
  ])

test('a hoard is rolled to its target, arrives unrevealed as one change, and is revealed', async ({
  app,
}) => {
  const board = await BoardPageObject.attach(await app.startWith(createSoloCampaign()))
  const { dialog, page } = board
  const getState = async () => new CampaignState(await app.getCampaign())
  const getPlayerText = async () => JSON.stringify(buildPlayerView(await getState()))
  const rowNames = dialog.getByRole('listitem').locator('.name')
  await board.runHolderMenu('Loot', 'Roll treasure…')
  await board.getField('Worth').fill('20,000 gp')
  await board.getField('Seed').fill('dragon')
  await expect(board.getField('Totals')).toContainText(
    /Worth 20,000 gp.*could carry [\d,]+ gp of it.*full speed/,
  )
  const seededNames = await rowNames.allInnerTexts()

  const gemRow = dialog.getByRole('listitem').nth(seededNames.findIndex((name) => name.includes('×')))
  const lockedName = await gemRow.locator('.name').innerText()
  await gemRow.getByRole('button', { name: /^Lock/ }).click()
  await dialog.getByRole('button', { name: 'Roll again', exact: true }).click()
  await expect(rowNames).not.toHaveText(seededNames)
  await dialog.getByRole('button', { name: `Lock ${lockedName}`, pressed: true }).click()
  await board.getField('Seed').fill('dragon')
  await expect(rowNames).toHaveText(seededNames)

  await dialog.getByRole('button', { name: `Roll ${lockedName} again` }).click()
  await expect(rowNames.getByText(lockedName, { exact: true })).toHaveCount(0)
  await board.submitDialog()
  expect(getContentTotals(await getState(), 'loot').value.valueOf()).toBe(2_000_000)
  const { name } = (await app.getCampaign()).items.find(({ category }) => category === 'treasure')!
  expect(await getPlayerText()).not.toContain(name)

  await page.keyboard.press('ControlOrMeta+Z')
  await expect.poll(async () => (await app.getCampaign()).items).toEqual([])
  await page.keyboard.press('ControlOrMeta+Shift+Z')
  await board
    .getColumn('Loot')
    .getByRole('button', { name: /^Reveal/ })
    .click()
  await expect.poll(getPlayerText).toContain(name)
})

test('a pasted roll table is exported, rejected if it is cyclic, and rolled', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createSoloCampaign()))
  await board.runHolderMenu('Loot', 'Roll treasure…')
  await board.dialog.getByRole('button', { name: 'Roll tables…' }).click()
  const editor = board.page.getByRole('dialog', { name: 'Roll tables' })
  const rowsField = editor.getByLabel('Rows', { exact: true })
  await rowsField.fill('Pockets\nd6 Loot\n1-5 dagger\n6 Roll twice on Pockets')
  await editor.getByRole('button', { name: 'Save' }).click()
  await expect(editor.getByRole('alert')).toHaveText('Pockets would roll on itself: Pockets → Pockets.')

  await rowsField.fill('Pockets\nd6 Loot\n1-5 dagger and 1d4 gp\n6 dagger')
  await expect(editor.getByRole('group', { name: 'Reading' })).toContainText('2 rows, rolled with d6')
  await expectAccessible(board.page)
  const exportPath = await app.stubSaveDialog('pockets.csv')
  await editor.getByRole('button', { name: 'Export…' }).click()
  await expect(board.toast).toContainText('Saved')
  expect(readFileSync(exportPath, 'utf8')).toContain('1–5,dagger and 1d4 gp')
  await app.stubOpenDialog(exportPath)
  await editor.getByRole('button', { name: 'Open a file…' }).click()
  await expect(rowsField).toHaveValue('d6 | Result\n1–5 | dagger and 1d4 gp\n6 | dagger')
  await editor.getByRole('button', { name: 'Save' }).click()
  await expect(editor).toBeHidden()

  await board.submitDialog({ Times: '3' })
  const campaign = await app.getCampaign()
  expect(campaign.items.find(({ name }) => name === 'Dagger')).toMatchObject({ quantity: 3, unrevealed: 3 })
  expect(JSON.stringify(buildPlayerView(new CampaignState(campaign)))).not.toContain('Pockets')
})
