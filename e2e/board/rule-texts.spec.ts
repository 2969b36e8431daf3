// Runs every worked example of the two rule texts through the UI.
import { createCampaign } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'

const createScoreFields = (score: number) => ({ 'Encumbrance Value': String(score) })

test('three characters total 600, cannot split one Battleaxe, and can use Watch Our Stuff', async ({
  app,
}) => {
  let board = await BoardPageObject.attach(await app.startWith(createCampaign('Examples', 'party')))
  await board.addCharacter('Knight', createScoreFields(300))
  await board.expectMeters({ Knight: '0 of 450' })
  await board.addCharacter('Wizard', createScoreFields(100))
  await expect(board.toast).toContainText('Knight no longer has the hero bonus')
  await board.addCharacter('Thief', createScoreFields(200))
  await board.quickAdd('Knight', 'battleaxe')
  await board.expectMeters({ Party: '75 of 600, Unburdened', Knight: '75 of 300, Unburdened' })

  await test.step('a stack of one Battleaxe moves but cannot be split', async () => {
    await board.runItemMenu('Knight', 'Battleaxe', 'Split…')
    await expect(board.dialog).toContainText('One item cannot be shared')
    await board.submitDialog()
    await board.drag(board.getRow('Knight', 'Battleaxe'), 'Wizard')
    await board.expectMeters({ Knight: '0 of 300', Wizard: '75 of 100, Burdened', Party: '75 of 600' })
    await expect(board.getColumn('Wizard')).toContainText('Movement −25%: speed 30 → 22½')
    await board.quickAdd('Wizard', 'mace')
    await board.expectMeters({ Wizard: '120 of 100, Encumbered' })
    await board.quickAdd('Wizard', '5 healing potions')
    await board.expectMeters({ Wizard: '125 of 100, Immobile' })
    await expect(board.getColumn('Wizard')).toContainText('Attack −75%')
  })

  await test.step('Watch Our Stuff', async () => {
    await board.page.getByRole('button', { name: 'Watch Our Stuff' }).click()
    await board.pickOption('Wizard')
    await board.expectMeters({ Wizard: '0 of 100, Unburdened', Party: '0 of 600' })
    await expect(board.getColumn('Wizard')).toContainText('cannot attack')
    await board.page.getByRole('switch', { name: 'Combat phase' }).click()
    await board.runItemMenu('Wizard', 'Healing potion', 'Use on…')
    await board.pickOption('Knight')
    await expect(board.toast).toContainText('Wizard used Healing potion on Knight')
  })

  await test.step('the campaign is unchanged after a restart', async () => {
    const before = await app.getCampaign()
    board = await BoardPageObject.attach(await app.restart())
    expect(await app.getCampaign()).toEqual(before)
    const watchButton = board.page.getByRole('button', { name: 'Watch Our Stuff' })
    await watchButton.click()
    await expect(board.toast).toContainText('neither declared nor ended during the combat phase')
    await board.page.getByRole('switch', { name: 'Combat phase' }).click()
    await expect(board.toast).toContainText('The combat phase ended')
    await watchButton.click()
    await board.expectMeters({ Wizard: '124 of 100, Encumbered', Party: '124 of 600' })
  })
})

test('the hero bonus raises 250 to 375, and an alliance has only one bonus', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createCampaign('Heroes', 'party')))
  await board.addCharacter('Ayla', createScoreFields(250))
  await board.expectMeters({ Ayla: '0 of 375' })
  await board.addCharacter('Bram', createScoreFields(200))
  await board.expectMeters({ Ayla: '0 of 250' })
  await board.toast.getByRole('button', { name: 'Keep hero bonus' }).click()
  await board.expectMeters({ Ayla: '0 of 375' })
  await board.runHolderMenu('Ayla', 'Marked as a hero')

  await board.runHolderMenu('Bram', 'Travel', 'Scout ahead')
  await board.expectMeters({ Party: '0 of 250', Ayla: '0 of 250', Bram: '0 of 200' })
  await board.runHolderMenu('Bram', 'Travel', 'Leave for good')
  await board.expectMeters({ Ayla: '0 of 375', Bram: '0 of 300' })

  await board.runHolderMenu('Party', 'Form alliance…')
  await board.dialog.getByRole('option').click()
  await board.expectMeters({ Bram: '0 of 200', Ayla: '0 of 375', Party: '0 of 575' })
  await board.runHolderMenu('Bram', 'Give the hero bonus')
  await board.expectMeters({ Ayla: '0 of 250', Bram: '0 of 300', Party: '0 of 550' })

  await board.page.getByRole('button', { name: 'Enchant', exact: true }).click()
  await board.submitDialog({ Name: 'Ox’s strength', 'Amount (Enc)': '90' })
  await board.expectMeters({ Ayla: '0 of 300', Bram: '0 of 340', Party: '0 of 640' })
})

test('Kaylia is unencumbered after dropping 5 of 18 items', async ({ app }) => {
  let board = await BoardPageObject.attach(await app.startSample('derelict'))
  await expect(board.getColumn('Kaylia')).toContainText('Negative Die')
  for (const [droppedCount, item] of [
    'Scrap sword',
    'Crowbar',
    'Cable',
    'Hand lamp',
    'Cutting torch',
  ].entries()) {
    await board.expectMeters({ Kaylia: `${18 - droppedCount} of 13, Encumbered` })
    await board.drag(board.getRow('Kaylia', item), 'Loot')
  }
  await board.expectMeters({ Kaylia: '13 of 13, Unencumbered' })
  await board.quickAdd('Kaylia', 'backpack')
  await board.expectMeters({ Kaylia: '13 of 16' })

  board = await BoardPageObject.attach(await app.restart())
  await board.expectMeters({ Kaylia: '13 of 16, Unencumbered' })
  await expect(board.getColumn('Loot').getByRole('treeitem')).toHaveCount(5)
})
