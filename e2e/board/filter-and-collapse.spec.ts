import { buildCampaign, type Command } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'

const items = ['Rope', 'Lamp'].map((name) => ({ name, category: 'gear' as const, weight: 1, quantity: 1 }))
const createTestCampaign = () =>
  buildCampaign(
    'Company',
    'party',
    ['Bram', 'Éowyn', 'D’Arcy'].map((name, index): Command => ({
      type: 'addHolder',
      kind: 'character',
      profile: { name, score: 100 },
      items: index === 0 ? items : [],
    })),
  )

test('the option filter normalises accents and apostrophes, and arrow keys wrap around', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createTestCampaign()))
  await board.runItemMenu('Bram', 'Rope', 'Move to…')
  const selectedOption = board.dialog.getByRole('option', { selected: true })
  await expect(selectedOption).toContainText('Éowyn')
  await board.pressKeys('ArrowUp')
  await expect(selectedOption).toContainText('Loot')
  for (const [query, name] of Object.entries({ "d'arcy": /^D’Arcy/, eowyn: /^Éowyn/ })) {
    await board.getField('Find').fill(query)
    await expect(board.dialog.getByRole('option')).toHaveText([name])
  }
  await board.pressKeys('Enter')
  await expect(board.getRow('Éowyn', 'Rope')).toBeVisible()
})

test('Ctrl+A selects every row of a column with Caps Lock on', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createTestCampaign()))
  await board.getRow('Bram', 'Rope').click()
  await board.pressKeys('ControlOrMeta+A')
  await expect(board.getList('Bram').getByRole('treeitem', { selected: true })).toHaveCount(2)
})

test('collapsed columns do not carry over to another campaign after a restart', async ({ app }) => {
  let board = await BoardPageObject.attach(await app.startWith(createTestCampaign()))
  await board.runHolderMenu('Loot', 'Collapse column')
  await expect(board.getList('Loot')).toBeHidden()
  await app.invoke('createCampaign', 'Another', 'party')
  await expect(board.getList('Loot')).toBeVisible()
  board = await BoardPageObject.attach(await app.restart())
  await expect(board.getList('Loot')).toBeVisible()
})
