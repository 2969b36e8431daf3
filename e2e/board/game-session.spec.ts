import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'

test('a full game session of buying, loading, looting, travelling and selling persists across a restart', async ({
  app,
}) => {
  let board = await BoardPageObject.attach(await app.startSample('keep'))
  const getSuppliesGroup = () => board.page.getByRole('group', { name: 'Supplies' })
  const expectPurses = async (expectedCoins: Record<string, string>) => {
    for (const [holder, coins] of Object.entries(expectedCoins))
      await expect(board.getPurse(holder)).toContainText(`:${coins}`)
  }

  await test.step('buy from the catalogue', async () => {
    await board.page.getByRole('button', { name: 'Catalogue', exact: true }).click()
    const panel = board.page.getByRole('complementary', { name: 'Catalogue' })
    const searchBox = panel.getByRole('combobox', { name: 'Search the catalogue' })
    await panel.getByLabel('Paid by').selectOption('Thief')
    await searchBox.fill('tinderbox')
    await board.drag(panel.getByRole('option', { name: /^Tinderbox/ }), 'Thief')
    await board.expectMeters({ Thief: '149 of 200' })
    await expectPurses({ Thief: '9 gp 9 sp' })
    await searchBox.press('Escape')
  })

  await test.step('load the mule', async () => {
    await board.drag(board.getRow('Knight', 'Battleaxe'), 'Mule')
    await board.drag(board.getRow('Thief', 'Silver idol'), board.getRow('Mule', 'Saddlebags'))
    await board.expectMeters({ Knight: '171 of 300, Unburdened', Mule: '310 of 400, Burdened' })
    await board.runHolderMenu('Party', 'Add a vehicle…')
    await board.submitDialog({ 'Start from': 'Cart' })
    await board.runHolderMenu('Mule', 'Travel', 'Draw a vehicle…')
    await board.pickOption('Cart')
    await board.drag(board.getRow('Mule', 'Tent'), 'Cart')
    await board.runHolderMenu('Wizard', 'Travel', 'Ride or be carried…')
    await board.submitDialog({ Bearer: 'Cart', 'Body weight (Enc)': '100' })
    await board.expectMeters({ Mule: '250 of 400, Unburdened', Cart: '204 of 1,500' })
    await expect(board.page.getByRole('group', { name: 'Pace' })).toContainText('Speed 30')
  })

  await test.step('paste and distribute loot', async () => {
    await app.electron.evaluate(({ clipboard }) =>
      clipboard.writeText('2 rubies\njade mask, 4, 120 gp\n1 gp 1 cp'),
    )
    await board.getColumn('Loot').getByRole('combobox').press('ControlOrMeta+v')
    await expect(board.getRow('Loot', 'Ruby')).toHaveAccessibleName(/×2, 1 Enc, worth 500 gp/)
    await board.runItemMenu('Loot', 'Pearl', 'Stack', 'Deal out evenly…')
    await board.submitDialog()
    await expect(board.getRow('Thief', 'Pearl')).toHaveAccessibleName(/×3/)
    await board.getRow('Loot', 'Ruby').click()
    await board.getRow('Loot', 'Jade mask').click({ modifiers: ['ControlOrMeta'] })
    await board.drag(board.getRow('Loot', 'Ruby'), 'Cart')
    await expect(board.getRow('Cart', 'Jade mask')).toBeVisible()
  })

  await test.step('split the coins and stash the remaining loot', async () => {
    await board.getPurse('Loot').click()
    await board.submitDialog()
    await expectPurses({ Knight: '329 gp 107 sp', Wizard: '405 gp 100 sp', Loot: '1 cp' })
    await board.runHolderMenu('Loot', 'Leave behind…')
    await board.submitDialog()
    await expect(board.getColumn('Loot').getByRole('treeitem')).toHaveCount(0)
  })

  await test.step('end three days', async () => {
    await expect(getSuppliesGroup()).toContainText('Food 4 · water 6 · feed 6')
    await board.page.getByRole('button', { name: 'End day' }).click()
    await board.submitDialog({ Days: '3' })
    await expect(board.page.getByRole('banner')).toContainText('Day 15')
    await expect(getSuppliesGroup()).toContainText('Food 1 · water 3 · feed 3')
    await expect(board.getRow('Mule', 'Waterskin')).toHaveCount(2)
  })

  await test.step('sell party-owned items into the party fund', async () => {
    await board.getRow('Cart', 'Ruby').click()
    await board.pressKeys('ControlOrMeta+a', '$')
    await board.submitDialog({ Percentage: '50' })
    await expect(board.toast).toContainText('received 314 gp')
    await board.runHolderMenu('Party', 'Party fund…')
    await expect(board.dialog).toContainText('464 gp')
    await board.pressKeys('Escape')
  })

  const before = await app.getCampaign()
  board = await BoardPageObject.attach(await app.restart())
  expect(await app.getCampaign()).toEqual(before)
  await board.runHolderMenu('Party', 'Show a stash…')
  await board.pickOption('The drowned vault')
  await expect(board.getRow('The drowned vault', 'Bronze brazier')).toBeVisible()
})
