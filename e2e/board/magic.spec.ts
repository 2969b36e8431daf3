import { createSampleCampaign } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'

const GAUNTLETS = 'Gauntlets of ogre power'

test('capacity follows attuned gauntlets to another character', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createSampleCampaign('barrow')))
  const expectCapacity = (holder: string, capacity: number) =>
    expect(board.getMeter(holder)).toHaveAttribute('aria-valuetext', new RegExp(`^[\\d.]+ of ${capacity}\\b`))
  const getAttunementCount = (holder: string) =>
    board.getColumn(holder).getByRole('img', { name: /^Attuned/ })

  await board.quickAdd('Odile', 'gauntlets of ogre power')
  await expectCapacity('Odile', 240)
  await board.runItemMenu('Odile', GAUNTLETS, 'Attuned')
  await expectCapacity('Odile', 285)
  await expect(getAttunementCount('Odile')).toHaveText('1 of 3')

  await board.startDrag(board.getRow('Odile', GAUNTLETS))
  await board.dragOver('Brakka')
  await expect(board.getColumn('Odile')).toContainText('240')
  await board.page.mouse.up()
  await expectCapacity('Odile', 240)
  await expectCapacity('Brakka', 270)
  await expect(getAttunementCount('Odile')).toBeHidden()

  await board.getRow('Brakka', GAUNTLETS).click()
  await board.pressKeys('Shift+A')
  await expectCapacity('Brakka', 285)
  await board.pressKeys('Shift+D')
  await expect(board.toast).toContainText('Iron gauntlets')
})

test('End day recharges a wand by the roll that it previewed', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createSampleCampaign('barrow')))
  await board.quickAdd('Odile', 'staff of the magi')
  const staffRow = board.getRow('Odile', 'Staff of the magi')
  await staffRow.dblclick()
  await board.submitDialog({ 'Charges left': '0' })
  await board.pressKeys('ControlOrMeta+d')
  const previewText = await board.dialog.getByText(/recharged from 0 to \d+ of 50 \(4d6\+2\)/).innerText()
  await board.submitDialog()
  await expect(staffRow).toContainText(`${/to (\d+)/.exec(previewText)?.[1]}/50`)
})
