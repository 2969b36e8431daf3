import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'

test('a drag is previewed on every carrier, and can be cancelled, undone and redone', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  const { page } = board
  const paceGroup = page.getByRole('group', { name: 'Pace' })
  const undoButton = page.getByRole('banner').getByRole('button', { name: 'Undo' })

  await board.startDrag(board.getRow('Knight', 'Battleaxe'))
  await expect(board.getColumn('Wizard')).toContainText('With the Battleaxe: 119, Encumbered')
  await board.dragOver('Wizard')
  await expect(board.getColumn('Wizard')).toContainText(/44\s+→ 119.*Movement −50%: speed 30 → 15/s)
  await expect(board.getColumn('Knight')).toContainText(
    /246\s+→ 171.*Back to full speed without the Battleaxe/s,
  )
  await expect(board.getColumn('Thief')).toContainText('With the Battleaxe: 223, Encumbered')
  await expect(board.getColumn('Mule')).toContainText('With the Battleaxe: 265, Unburdened')
  await expect(paceGroup).toContainText(/22½\s+→ 15.*Wizard would be Encumbered/s)

  await test.step('Escape or a drop on the source holder changes nothing', async () => {
    await board.pressKeys('Escape')
    await page.mouse.up()
    await expect(board.getColumn('Thief')).not.toContainText('Battleaxe')
    await board.drag(board.getRow('Knight', 'Battleaxe'), 'Knight')
    await expect(board.getColumn('Thief')).not.toContainText('Battleaxe')
    expect((await app.invoke('getCurrentCampaign'))!.undo).toBeUndefined()
    await expect(undoButton).toBeDisabled()
  })

  await board.drag(board.getRow('Knight', 'Battleaxe'), 'Wizard')
  await board.expectMeters({ Knight: '171 of 300', Wizard: '119 of 100, Encumbered', Party: '438 of 600' })
  await expect(board.toast).toContainText('Wizard is now Encumbered')
  await board.toast.getByRole('button', { name: 'Undo' }).click()
  await board.expectMeters({ Knight: '246 of 300', Wizard: '44 of 100' })
  await app.chooseMenu('Redo')
  await board.expectMeters({ Wizard: '119 of 100' })
  await undoButton.click()

  await test.step('a drop within the source column reorders it', async () => {
    await board.drag(board.getRow('Wizard', 'Robes'), board.getRow('Wizard', 'Oak staff'), 0.1)
    await expect(board.getColumn('Wizard').getByRole('treeitem').first()).toHaveAccessibleName(/^Robes/)
  })

  await test.step('Shift-drop prompts for a quantity, and mergeable stacks merge', async () => {
    await board.startDrag(board.getRow('Knight', 'Rations'))
    await page.keyboard.down('Shift')
    await board.dragOver('Wizard')
    await page.mouse.up()
    await page.keyboard.up('Shift')
    await board.getField('How many of 7').fill('1½')
    await board.pressKeys('Enter')
    await expect(board.getField('How many of 7')).toHaveAccessibleDescription(/One item cannot be shared/)
    await board.submitDialog({ 'How many of 7': '2' })
    await expect(board.getRow('Knight', 'Rations')).toHaveAccessibleName(/×5/)
    await expect(board.getRow('Wizard', 'Rations')).toHaveAccessibleName(/×6/)
  })

  await test.step('a collapsed column accepts a drop, and a purse can be dragged', async () => {
    await board.runHolderMenu('Mule', 'Collapse column')
    await board.drag(board.getRow('Loot', 'Old tapestry'), 'Mule')
    await board.expectMeters({ Mule: '270 of 400' })
    await board.drag(board.getPurse('Thief'), 'Wizard')
    await expect(board.getPurse('Wizard')).toContainText('127 gp 14 sp')
  })
})

test('containers enforce capacity, move with their contents, and can be set down and deleted', async ({
  app,
}) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))

  await board.startDrag(board.getRow('Mule', 'Feed'))
  await board.dragOver(board.getRow('Thief', 'Sack'))
  await expect(board.getColumn('Thief')).toContainText('Sack has room for 25 Enc: only 2 would fit.')
  await board.page.mouse.up()
  await board.dialog.getByRole('button', { name: 'Put in 2' }).click()
  await expect(board.getRow('Thief', 'Sack')).toHaveAccessibleName(/75 \/ 80/)
  await board.drag(board.getRow('Knight', 'Kite shield'), board.getRow('Thief', 'Sack'))
  await board.dialog.getByRole('button', { name: 'Put it in anyway' }).click()
  await expect(board.getRow('Thief', 'Sack')).toHaveAccessibleName(/115 \/ 80, overfull/)

  await board.drag(board.getRow('Knight', 'Backpack'), board.getRow('Mule', 'Saddlebags'))
  await expect(board.getRow('Mule', 'Torch')).toHaveAttribute('aria-level', '3')
  await board.drag(board.getRow('Mule', 'Saddlebags'), board.getRow('Mule', 'Backpack'))
  await expect(board.toast).toContainText('Saddlebags cannot go inside Backpack, which it holds.')

  await board.runItemMenu('Thief', 'Sack', 'Drop pack')
  await board.expectMeters({ Thief: '88 of 200' })
  await board.runItemMenu('Thief', 'Sack', 'Pick up pack')
  await board.expectMeters({ Thief: '208 of 200' })
  await board.runItemMenu('Thief', 'Sack', 'Delete')
  await expect(board.getRow('Thief', 'Silver idol')).toHaveAttribute('aria-level', '1')

  await test.step('a multi-row selection moves as one undo step', async () => {
    await board.getRow('Wizard', 'Oak staff').click()
    await board.getRow('Wizard', 'Robes').click({ modifiers: ['Shift'] })
    await board.getRow('Wizard', 'Rations').click({ modifiers: ['ControlOrMeta'] })
    await board.drag(board.getRow('Wizard', 'Spellbook'), 'Loot')
    await board.expectMeters({ Wizard: '3 of 100' })
    await board.pressKeys('ControlOrMeta+z')
    await board.expectMeters({ Wizard: '44 of 100' })
  })
})
