import { buildCampaign, type Command, createCampaign } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { expect, test } from '../support/fixture'

const NAMES = ['Aria', 'Bodo', 'Cyr', 'Dov', 'Esk', 'Fay']
const createSixMemberCampaign = (rulesId: string, score: number) =>
  buildCampaign(
    'Six',
    rulesId,
    NAMES.map((name): Command => ({ type: 'addHolder', kind: 'character', profile: { name, score } })),
  )

test('characters are added to an empty campaign and navigated with the keyboard only', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createCampaign('Keys', '5e')))
  const { keyboard } = board.page
  await expect(board.page.getByRole('button', { name: 'Add a character' })).toBeFocused()
  await board.pressKeys('Enter')
  for (const name of ['Aria', 'Bodo', 'Cyr']) {
    await expect(board.getField('Name')).toBeFocused()
    await expect(board.getField('Name')).toHaveValue('')
    await keyboard.type(name)
    await board.pressKeys('Tab', '1', '2', 'Tab', 'Tab')
    await expect(board.getField('Size')).toBeFocused()
    await board.pressKeys(name === 'Cyr' ? 'Enter' : 'Shift+Enter')
    await board.expectMeters({ [name]: '0 of 180' })
  }
  await expect(board.dialog).toBeHidden()

  await expect(board.page.getByRole('combobox', { name: 'Add to Cyr' })).toBeFocused()
  await board.pressKeys('Escape', 'ArrowLeft', 'ArrowLeft')
  await expect(board.getList('Aria')).toBeFocused()
  const expandButton = board.page.getByRole('button', { name: 'Expand Bodo' })
  await board.pressKeys('ArrowRight', '-')
  await expect(expandButton).toBeFocused()
  // The collapsed column has moved to the rail, after Cyr.
  await board.pressKeys('ArrowLeft')
  await expect(board.getList('Cyr')).toBeFocused()
  await board.pressKeys('ArrowRight')
  await expect(expandButton).toBeFocused()
  await board.pressKeys('Enter')
  await expect(board.getList('Bodo')).toBeFocused()
})

test('added items, holders and parties scroll into view', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createSixMemberCampaign('party', 300)))
  await app.resize(900, 600)
  await board.quickAdd('Aria', 'delver’s kit')
  await expect(board.toast).toContainText('Added Delver’s kit to Aria')
  await board.quickAdd('Aria', 'traveller’s kit')
  await board.quickAdd('Aria', 'plate')
  await expect(board.getRow('Aria', 'Plate')).toBeInViewport()
  await board.toast.getByRole('button', { name: 'Make it Plate armour' }).click()
  await expect(board.getRow('Aria', 'Plate armour')).toBeInViewport()
  await expect(board.getRow('Aria', 'Plate')).toHaveCount(0)

  await board.runHolderMenu('Party', 'Add a stash…')
  await board.submitDialog({ Name: 'The inn' })
  await expect(board.getColumn('The inn')).toBeInViewport({ ratio: 0.95 })
  await board.runHolderMenu('The inn', 'Put away')
  await expect(board.toast).toContainText('Put The inn away')
  await board.runHolderMenu('Party', 'Show a stash…')
  await board.pickOption('The inn')
  await expect(board.toast).toContainText('The inn is back on the board')

  await board.runHolderMenu('Party', 'New party…')
  await board.submitDialog({ Name: 'Rivals' })
  await expect(board.page.getByRole('heading', { name: 'Who is in Rivals?' })).toBeInViewport()
  await board.addCharacter('Sable', { 'Encumbrance Value': '200' })
  await board.expectMeters({ Party: '0 of 300' })
  await board.runHolderMenu('Party', 'Form alliance…')
  await board.pickOption('The party')
  await expect(board.page.getByRole('group', { name: 'The party' })).toContainText('7 characters')

  await board.runHolderMenu('Aria', 'Arrange', 'Collapse the other columns')
  await expect(board.getColumn('Fay')).toBeInViewport()
  await app.resize(1920, 600)
  await expect(board.getList('Bodo')).toBeHidden()
  await board.runHolderMenu('Aria', 'Arrange', 'Expand every column')
  await expect(board.getList('Bodo')).toBeVisible()
})

test('a beast and a cart are dragged from the catalogue, and hitched from the cart', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createSixMemberCampaign('party', 300)))
  await board.pressKeys('ControlOrMeta+b')
  const panel = board.page.getByRole('complementary', { name: 'Catalogue' })
  for (const name of ['Mule', 'Cart']) {
    await panel.getByLabel('Search the catalogue').fill(name)
    await board.startDrag(panel.getByRole('option', { name: new RegExp(`^${name}`) }))
    await board.dragOver('Fay')
    await expect(board.getColumn('Fay')).toContainText(`${name} joins The party`)
    await board.page.mouse.up()
    await expect(board.getColumn(name)).toBeInViewport()
  }
  const paceGroup = board.page.getByRole('group', { name: 'Pace' })
  await expect(paceGroup).toContainText('Cart needs a team')
  await board.runHolderMenu('Cart', 'Hitch a team…')
  await board.pickOption('Mule')
  await expect(paceGroup).toContainText('Speed 30')
})

test('a beast that is not in the catalogue is created from its score', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startWith(createSixMemberCampaign('gurps', 10)))
  await board.pressKeys('ControlOrMeta+b')
  await board.page.getByLabel('Search the catalogue').fill('quagga')
  await board.page.getByRole('button', { name: 'Make a beast' }).click()
  await board.submitDialog({ Name: 'Quagga', ST: '20' })
  await board.expectMeters({ Quagga: '0 of 800' })
})

test('collapsing a container selects it, so a shortcut does not act on the previous selection', async ({
  app,
}) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  await board.getRow('Wizard', 'Spellbook').click()
  await board.getRow('Knight', 'Backpack').hover()
  await board.getRow('Knight', 'Backpack').locator('.toggle').click()
  await board.pressKeys('d')
  await expect(board.toast).toContainText('Knight dropped Backpack')
})

test('only the columns scroll horizontally at 900×600 and 200% zoom', async ({ app }) => {
  const board = await BoardPageObject.attach(await app.startSample('keep'))
  await app.resize(900, 600, 2)
  for (const name of ['Undo', 'Party menu', 'Knight’s menu'])
    await expect(board.page.getByRole('button', { name, exact: true })).toBeInViewport({ ratio: 1 })
  for (const selector of ['html', 'main'])
    await expect
      .poll(() =>
        board.page.locator(selector).evaluate((element) => element.scrollWidth - element.clientWidth),
      )
      .toBe(0)
})
