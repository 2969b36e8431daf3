import { createLargeCampaign } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'

test('the keyboard alone moves, splits, edits, adds and deletes', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  const { keyboard } = board.page
  const expectCursor = async (holder: string, item: string) => {
    await expect(board.getList(holder)).toBeFocused()
    await expect(board.getRow(holder, item)).toHaveAttribute('aria-selected', 'true')
  }
  const submitPrompt = async (key: string, input: string) => {
    await board.pressKeys(key)
    await board.dialog.waitFor()
    await keyboard.type(input)
    await board.pressKeys('Enter')
    await expect(board.dialog).toBeHidden()
  }

  await expect(async () => {
    await board.pressKeys('Tab')
    await expect(board.getList('Knight')).toBeFocused({ timeout: 1 })
  }).toPass({ intervals: [0] })
  await board.pressKeys('ArrowDown')
  await expectCursor('Knight', 'Battleaxe')

  await board.pressKeys('m')
  await expect(board.dialog.getByRole('option', { name: /^Wizard/ })).toContainText(
    /Encumbered\s*→ 119 \/ 100/,
  )
  await board.pressKeys('Escape')
  await expectCursor('Knight', 'Battleaxe')
  await submitPrompt('m', 'mule')
  await board.expectMeters({ Knight: '171 of 300', Mule: '265 of 400' })
  await expectCursor('Knight', 'Kite shield')

  await board.pressKeys('ArrowRight', 'End')
  await expectCursor('Wizard', 'Rations')
  await submitPrompt('s', '1')
  await expect(board.getRow('Wizard', 'Rations')).toHaveCount(2)
  await board.pressKeys('Delete')
  await board.expectMeters({ Wizard: '38 of 100' })

  await board.pressKeys('Home', 'Alt+ArrowDown')
  await expect(board.getColumn('Wizard').getByRole('treeitem').first()).toHaveAccessibleName(/^Spellbook/)
  await submitPrompt('Enter', 'Ash staff')
  await expectCursor('Wizard', 'Ash staff')

  await board.pressKeys('Shift+F10')
  await expect(board.page.getByRole('menu', { name: 'Ash staff' })).toBeVisible()
  await board.pressKeys('Escape')
  await expectCursor('Wizard', 'Ash staff')

  await board.pressKeys('a')
  await expect(board.getColumn('Wizard').getByRole('combobox')).toBeFocused()
  await keyboard.type('3 torches\n')
  await expect(board.getRow('Wizard', 'Torch')).toHaveAccessibleName(/×3, 6 Enc, worth 6 cp/)
  await board.pressKeys('Escape', 'ControlOrMeta+a')
  await submitPrompt('t', 'arcane')
  await expect(board.getColumn('Wizard').getByRole('treeitem', { name: /#arcane/ })).toHaveCount(6)

  await board.pressKeys('?')
  await expect(board.dialog).toContainText('Move to')
  await board.pressKeys('Escape')
  for (let step = 0; step < 7; step++) await board.pressKeys('ControlOrMeta+z')
  await board.expectMeters({ Knight: '246 of 300', Wizard: '44 of 100' })
})

test('an invalid value shows a field error, keeps the input and leaves the campaign unchanged', async ({
  app,
}) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  const before = await app.getCampaign()
  async function expectRejected(label: string, cases: [string, RegExp][]) {
    const field = board.getField(label)
    const validValue = await field.inputValue()
    for (const [input, message] of cases) {
      await field.fill(input)
      await board.pressKeys('Enter')
      await expect(field).toHaveAccessibleDescription(message)
      await expect(field).toHaveValue(input)
      await expect(field).toBeFocused()
    }
    await field.fill(validValue)
  }
  const invalidNumbers: [string, RegExp][] = [
    ['-3', /cannot be negative|least allowed|is from 0/],
    ['lots', /“lots” is not/],
    ['99999999999999', /too large/],
  ]

  await board.getRow('Knight', 'Torch').dblclick()
  await expectRejected('Name', [
    [' ', /name is needed/],
    ['x'.repeat(201), /too long/],
  ])
  await expectRejected('Quantity', [...invalidNumbers, ['', /needed/], ['2.5', /One item cannot be shared/]])
  await expectRejected('Weight (Enc)', invalidNumbers)
  await expectRejected('Value of one', invalidNumbers)
  await board.pressKeys('Escape')
  await board.runHolderMenu('Wizard', 'Edit…')
  await expectRejected('Encumbrance Value', [...invalidNumbers, ['', /needed/]])
  await board.pressKeys('Escape')
  await board.getPurse('Thief').click()
  await expectRejected('Amount', [...invalidNumbers, ['11 gp', /Thief has 10 gp 4 sp, and 11 gp is needed/]])
  await board.pressKeys('Escape')

  const quickAddInput = board.getColumn('Thief').getByRole('combobox')
  await quickAddInput.fill('1.5 swords')
  await quickAddInput.press('Enter')
  await expect(board.getColumn('Thief').getByRole('alert')).toContainText('One item cannot be shared')
  await expect(quickAddInput).toHaveValue('1.5 swords')
  expect(await app.getCampaign()).toEqual(before)

  await board.getRow('Knight', 'Torch').dblclick()
  await board.submitDialog({ 'Weight (Enc)': '1½' })
  await board.expectMeters({ Knight: '243 of 300' })
  await board.quickAdd('Thief', 'odd contraption')
  await expect(board.getRow('Thief', 'Odd contraption')).toHaveAccessibleName(/weight unknown/)
  await expect(board.getColumn('Thief')).toContainText('1 stack not weighed')
})

test('editing the last row of a long list keeps the scroll position and focus', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createLargeCampaign(3000)))
  const list = board.getList('Knight')
  const to = (await board.getColumn('Knight').getAttribute('data-holder'))!
  const partyCoins = {
    name: 'Gold piece',
    category: 'coin',
    coin: 'gp',
    quantity: 150,
    owner: 'party',
  } as const
  await app.executeCommand({ type: 'addItems', to, items: [partyCoins] })
  await list.focus()
  await board.pressKeys('End')
  const goldRow = board.getRow('Knight', 'Gold piece')
  await expect(goldRow).toBeInViewport()
  expect(await list.getByRole('treeitem').count()).toBeLessThan(50)

  const initialScrollTop = await list.evaluate(({ scrollTop }) => scrollTop)
  expect(initialScrollTop).toBeGreaterThan(10_000)
  await board.pressKeys('Enter')
  await board.submitDialog({ Quantity: '175' })
  await expect(goldRow).toHaveAccessibleName(/×175/)
  await expect(goldRow).toHaveAttribute('aria-selected', 'true')
  await expect(list).toBeFocused()
  await expect(list).toHaveJSProperty('scrollTop', initialScrollTop)
})

test('undo is blocked while a dialog is open', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  await board.getRow('Wizard', 'Healing potion').click()
  await board.pressKeys('u')
  await expect(board.getRow('Wizard', 'Healing potion')).toContainText('×2')
  await board.pressKeys('Enter')
  await board.dialog.getByRole('checkbox').first().focus()
  await board.pressKeys('ControlOrMeta+z')
  await app.chooseMenu('Undo')
  await expect(board.toast).toContainText('Finish with the open dialog first.')
  await board.submitDialog({ Notes: 'Tastes of mint' })
  await board.pressKeys('ControlOrMeta+z', 'ControlOrMeta+z')
  await expect(board.getRow('Wizard', 'Healing potion')).toContainText('×3')
  expect((await app.getCampaign()).items.filter(({ notes }) => notes === 'Tastes of mint')).toEqual([])
})

test('a dialog traps keyboard and mouse focus, and restores focus on close', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  const focusedInDialog = board.dialog.locator(':focus')
  await board.getRow('Knight', 'Battleaxe').click()
  await board.pressKeys('Enter')
  await expect(board.getField('Name')).toBeFocused()
  for (const key of ['Tab', 'Shift+Tab']) {
    const focusableCount = await board.dialog.locator('input, select, textarea, button, summary').count()
    for (let pressCount = 0; pressCount <= focusableCount; pressCount++) {
      await board.pressKeys(key)
      await expect(focusedInDialog).toHaveCount(1)
    }
  }
  const { x, y } = (await board.getRow('Knight', 'Chain mail').boundingBox())!
  await board.page.mouse.dblclick(x + 30, y + 10)
  await expect(focusedInDialog).toHaveCount(1)
  await expect(board.getField('Name')).toHaveValue('Battleaxe')
  await board.pressKeys('Escape')
  await expect(board.dialog).toBeHidden()
  await expect(board.getList('Knight')).toBeFocused()
  await expect(board.getRow('Knight', 'Battleaxe')).toHaveAttribute('aria-selected', 'true')
})

test('a read-only dialog scrolls by keyboard as soon as it opens', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  await app.resize(900, 600)
  await app.chooseMenu('Keyboard shortcuts')
  await expect(board.dialog.getByRole('group', { name: 'Shortcuts' })).toBeFocused()
  await board.pressKeys('End')
  await expect(board.dialog.locator('dd').last()).toBeInViewport()
  await expect(board.dialog.locator('dd').first()).not.toBeInViewport()
})

test('a repeated key does not act on the next row after the selected one is removed', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  const { length } = (await app.getCampaign()).items
  await board.getRow('Thief', 'Leather armour').click()
  await board.page.keyboard.down('Delete')
  await expect(board.getRow('Thief', 'Leather armour')).toBeHidden()
  for (let repeat = 0; repeat < 3; repeat++) await board.page.keyboard.down('Delete')
  await board.page.keyboard.up('Delete')

  await board.getRow('Wizard', 'Healing potion').click()
  await board.pressKeys('u', 'u', 'u')
  await expect(board.getRow('Wizard', 'Healing potion')).toBeHidden()
  await board.pressKeys('u')
  await expect(board.toast).toContainText('Select an item first.')
  expect((await app.getCampaign()).items).toHaveLength(length - 2)
})
