import { buildCampaign } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'

const createCampaign = () =>
  buildCampaign('Text', '5e', [
    { type: 'addHolder', kind: 'character', partyId: 'party', profile: { name: 'Ayla', score: 15 } },
  ])

test('a pasted paragraph is previewed, corrected and added as one change', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createCampaign()))
  await app.electron.evaluate(({ clipboard }) =>
    clipboard.writeText(
      'Under a moth-eaten rug is a crowbar. The chest contains 600\ncp, 60 gp, two potions of healing, and 4 pearls worth\n400 gp.',
    ),
  )
  await board.getColumn('Ayla').getByRole('combobox').press('ControlOrMeta+v')
  await expect(board.dialog.getByRole('listitem')).toHaveText([
    /^Crowbar/,
    /^600 cp/,
    /^60 gp/,
    /^Potion of healing ×2/,
    /for one or for all 4/,
  ])
  await expect(board.getField('Row 5')).toBeFocused()
  await board.pressKeys('Enter')
  await expect(board.dialog.getByRole('alert')).toContainText('Correct or remove')

  await board.getField('Row 5').fill('4 pearls worth 400 gp in all')
  await board.dialog.getByRole('button', { name: 'Remove row 1' }).click()
  await board.dialog.getByRole('button', { name: 'Under a moth-eaten rug is' }).click()
  await board.submitDialog({ 'Row 5': 'rug, 8 lb' })
  await expect(board.getRow('Ayla', 'Pearl')).toHaveAccessibleName(/×4.*400 gp/)
  await expect(board.getRow('Ayla', 'Rug')).toHaveAccessibleName(/8 lb/)
  await expect(board.getRow('Ayla', 'Crowbar')).toHaveCount(0)
  await expect(board.getPurse('Ayla')).toHaveAccessibleName(/60 gp.*600 cp/)
  await board.toast.getByRole('button', { name: 'Undo' }).click()
  await board.expectMeters({ Ayla: '0 of' })
})

test('the roll shown while typing is the roll added, directly or after correction', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createCampaign()))
  const field = board.getColumn('Ayla').getByRole('combobox')
  const preview = board.getColumn('Ayla').getByRole('group', { name: 'Will be added' })
  for (const [code, keys] of [
    ['gp', 'Enter'],
    ['sp', 'Shift+Enter'],
  ] as const) {
    await field.fill(`The urn holds 1d900+99 ${code}`)
    await expect(preview).toContainText('Not used: The urn holds')
    const [, rolled] = /rolled (\d+)/.exec(await preview.innerText())!
    await field.pressSequentially(' and a dagger')
    await expect(preview.getByRole('listitem')).toHaveText([new RegExp(`^${rolled} ${code}`), /^Dagger/])
    await field.press(keys)
    if (keys !== 'Enter') await board.submitDialog()
    await expect(board.getPurse('Ayla')).toHaveAccessibleName(new RegExp(`${rolled} ${code}`))
  }
})
