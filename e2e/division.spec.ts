import { buildCampaign, type Command, type HolderProfile } from '#shared'
import { BoardPageObject } from './page-objects/board'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixture'

const addCharacter = (profile: HolderProfile): Command => ({ type: 'addHolder', kind: 'character', profile })
const treasure = { category: 'treasure', quantity: 1, weight: 1 } as const
const createCampaign = () =>
  buildCampaign('Division', '5e', [
    addCharacter({ name: 'Ayla' }),
    addCharacter({ name: 'Bram' }),
    addCharacter({ name: 'Porter', wage: 20 }),
    { type: 'addCoins', purse: 'loot', counts: { gp: 130 } },
    {
      type: 'addItems',
      to: 'loot',
      items: [
        { ...treasure, name: 'Cloak', value: 30_000 },
        { ...treasure, name: 'Onyx', value: 2500, quantity: 2 },
        { ...treasure, name: 'Ring of Wishes', value: 900_000, shownAs: 'Plain ring' },
      ],
    },
  ])

test('divides the loot with a claim above a share and a half-share hireling, as one undoable change', async ({
  app,
}) => {
  const page = await app.startWith(createCampaign())
  const board = await BoardPageObject.attach(page)
  const before = await app.getCampaign()
  await board.getColumn('Loot').getByRole('button', { name: 'Divide…' }).click()
  const panel = page.getByRole('region', { name: 'Divide the treasure' })
  const getAccount = (name: string) => panel.getByRole('group', { name, exact: true })
  await expect(panel.getByRole('status')).toHaveText('Give 1 thing a value first.')
  await panel.getByLabel('Agreed value of Plain ring').fill('20 gp')
  await panel.getByLabel('Porter’s share').fill('½')
  await expect(getAccount('Porter')).toContainText('100 gp')

  await panel.getByRole('button', { name: 'Cloak' }).dragTo(getAccount('Bram'))
  await expect(getAccount('Bram')).toContainText('Owes')
  await expect(getAccount('Bram').getByRole('img', { name: 'Claimed:' })).toBeVisible()
  await expect(panel.getByRole('status')).toHaveText('The fairest possible')
  await expectAccessible(page)
  await panel.getByRole('button', { name: 'Copy' }).click()
  await expect.poll(() => app.readClipboard()).toContain('- Bram (share: 200 gp): Cloak (300 gp); owes')
  expect(await app.readClipboard()).not.toContain('Wishes')

  await panel.getByRole('button', { name: 'Apply' }).click()
  await expect(panel).toBeHidden()
  const { holders, items, settings } = await app.getCampaign()
  const getHolder = (name: string) => holders.find((holder) => holder.name === name)!
  expect(getHolder('Porter').share).toBe(0.5)
  expect(items.find(({ name }) => name === 'Cloak')?.owner).toBe(getHolder('Bram').id)
  expect(settings.debts?.reduce((total, { value }) => total + Number(value), 0)).toBe(10_000)
  await page.getByRole('button', { name: 'Plan who carries it…' }).click()
  await expect(page.getByRole('form', { name: 'Loot planner' })).toContainText('Cloak')

  await board.pressKeys('Escape', 'ControlOrMeta+z')
  await expect.poll(async () => (await app.getCampaign()).settings).toEqual(before.settings)
  expect(new Set((await app.getCampaign()).items)).toEqual(new Set(before.items))
})

test('settles rival claims by bids, and repays a loan in one step', async ({ app }) => {
  const page = await app.startWith(createCampaign())
  const board = await BoardPageObject.attach(page)
  await board.getColumn('Loot').getByRole('button', { name: 'Divide…' }).click()
  const panel = page.getByRole('region', { name: 'Divide the treasure' })
  await panel.getByRole('button', { name: 'Cloak' }).click()
  await page.getByRole('menu').getByText('Several claims…').click()
  await board.submitDialog({ 'Ayla’s bid': '50 gp', 'Bram’s bid': '70 gp' })
  await expect(
    panel.getByRole('group', { name: 'Bram' }).getByRole('button', { name: 'Cloak' }),
  ).toContainText('70 gp')
  await panel.getByRole('button', { name: 'Cancel' }).click()

  const ayla = (await app.getCampaign()).holders.find(({ name }) => name === 'Ayla')!
  await app.executeCommand({ type: 'addCoins', purse: ayla.id, counts: { gp: 9 } })
  await board.getPurse('Ayla').click()
  const dialog = page.getByRole('dialog')
  await dialog.getByText('Give', { exact: true }).click()
  await dialog.getByLabel('As a loan').check()
  await board.submitDialog({ Amount: '4 gp', Reason: 'bail' })
  await board.getPurse('Bram').click()
  await dialog
    .getByRole('group', { name: 'Bram owes 4 gp to Ayla' })
    .getByRole('button', { name: 'Repay' })
    .click()
  await expect(board.getPurse('Ayla')).toContainText('9 gp')
  expect((await app.getCampaign()).settings.debts).toBeUndefined()
})
