import { expectAccessible } from '../support/axe'
import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'

const OVERLAY_OPENERS: Record<string, (board: BoardPageObject) => Promise<unknown>> = {
  'an item’s menu': (board) => board.getRow('Knight', 'Torch').click({ button: 'right' }),
  'the item form': (board) => board.getRow('Loot', 'Coral crown').dblclick(),
  'Move to…': (board) => board.runItemMenu('Knight', 'Battleaxe', 'Move to…'),
  'Split…': (board) => board.runItemMenu('Knight', 'Torch', 'Split…'),
  'Sell…': (board) => board.runItemMenu('Loot', 'Pearl', 'Sell…'),
  'a drop that does not fit': (board) =>
    board.drag(board.getRow('Mule', 'Feed'), board.getRow('Thief', 'Sack')),
  'a form with an error': async (board) => {
    await board.runHolderMenu('Party', 'Add a beast…')
    await board.dialog.getByRole('button', { name: 'Add', exact: true }).click()
    await board.dialog.getByRole('alert').waitFor()
  },
  'the load breakdown': (board) => board.runHolderMenu('Knight', 'How the load adds up'),
  'loads and wealth': (board) => board.runHolderMenu('Party', 'Loads and wealth'),
  'splitting coins': (board) => board.getPurse('Loot').click(),
  enchantments: (board) => board.runHolderMenu('Party', 'Enchantments…'),
  'End day': (board) => board.runHolderMenu('Party', 'End day…'),
  denominations: (board) =>
    board.page
      .getByRole('heading', { level: 1 })
      .click()
      .then(() => board.chooseMenuItem('Edit denominations…')),
  shortcuts: (board) => board.pressKeys('?'),
}

test('the board and its dialogs have no axe violations in either color scheme', async ({ app }) => {
  test.slow()
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  const { page } = board
  const expectNoViolations = (label: string, selector?: string) => expectAccessible(page, label, selector)

  await expectNoViolations('the board')
  for (const [label, openOverlay] of Object.entries(OVERLAY_OPENERS)) {
    await openOverlay(board)
    const overlay = board.dialog.or(page.getByRole('menu'))
    await expect(label.endsWith('menu') ? overlay : board.dialog).toBeVisible()
    await expectNoViolations(label, 'dialog, [role=menu]')
    await board.pressKeys('Escape')
    await expect(overlay).toBeHidden()
  }

  await board.drag(board.getRow('Loot', 'Bronze brazier'), 'Wizard')
  await board.drag(board.getRow('Loot', 'Old tapestry'), 'Thief')
  await board.runItemMenu('Mule', 'Saddlebags', 'Drop pack')
  await board.quickAdd('Loot', 'odd contraption')
  await board.getRow('Knight', 'Backpack').click()
  await expectNoViolations('every tier, a dropped pack, a selection and a message')
  await board.runHolderMenu('Mule', 'Collapse column')
  await board.runHolderMenu('Party', 'Watch Our Stuff')
  await board.pickOption('Wizard')
  await app.resize(900, 600)
  await expectNoViolations('Watch Our Stuff in the smallest window')
})
