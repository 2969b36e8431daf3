import type { Page } from '@playwright/test'
import { buildCampaign } from '#shared'
import { BoardPageObject } from './page-objects/board'
import { expect, test } from './support/fixture'

const createShopCampaign = (rulesId: string, score: number) =>
  buildCampaign('Shop', rulesId, [
    {
      type: 'addHolder',
      kind: 'character',
      partyId: 'party',
      profile: { name: 'Ayla', score },
      items: [{ name: 'Gold piece', category: 'coin', coin: 'gp', value: 100, quantity: 20 }],
    },
    { type: 'addHolder', kind: 'character', partyId: 'party', profile: { name: 'Bram', score } },
  ])

async function openCatalogue(page: Page) {
  await page.getByRole('button', { name: 'Catalogue', exact: true }).click()
  const panel = page.getByRole('complementary', { name: 'Catalogue' })
  return { panel, searchBox: panel.getByRole('combobox', { name: 'Search the catalogue' }) }
}

test('an entry is dragged onto a column with a preview, and its receiver pays', async ({ app }) => {
  const page = await app.startWith(createShopCampaign('party', 100))
  const board = await BoardPageObject.attach(page)
  const { panel, searchBox } = await openCatalogue(page)
  await panel.getByLabel('Paid by').selectOption('Whoever gets it')
  await searchBox.fill('bataxe')
  await panel.getByRole('option', { name: /^Battleaxe/ }).hover()
  await page.mouse.down()
  const targetBox = (await board.getColumn('Ayla').boundingBox())!
  await page.mouse.move(targetBox.x + targetBox.width / 2, targetBox.y + targetBox.height * 0.7, {
    steps: 12,
  })
  await expect(board.getColumn('Ayla')).toContainText(/0\s*→ 75.*Burdened/s)
  await expect(board.getColumn('Bram')).toContainText('Bram has')
  await page.mouse.up()
  await board.expectMeters({ Ayla: '75 of 100, Burdened' })
  await expect(board.getColumn('Ayla').getByText('2 gp', { exact: true })).toBeVisible()

  await page.getByRole('button', { name: 'Undo', exact: true }).first().click()
  await board.expectMeters({ Ayla: '0 of 100' })
  await expect(board.getColumn('Ayla').getByText('20 gp', { exact: true })).toBeVisible()
})

test('the keyboard adds a kit and buys a mule, and an unaffordable purchase is rejected', async ({ app }) => {
  const page = await app.startWith(createShopCampaign('party', 100))
  const board = await BoardPageObject.attach(page)
  const { panel, searchBox } = await openCatalogue(page)
  await panel.getByLabel('To', { exact: true }).selectOption('Bram')
  await searchBox.fill('delver')
  await expect(board.getColumn('Bram')).toContainText(/0\s*→ 58/)
  await searchBox.press('Enter')
  await board.expectMeters({ Bram: '58 of 100' })
  await expect(board.getColumn('Bram').getByRole('treeitem')).toHaveCount(7)

  await panel.getByLabel('Paid by').selectOption('Ayla')
  await searchBox.fill('mule')
  await searchBox.press('Enter')
  await board.expectMeters({ Mule: '0 of 400' })
  await expect(board.getColumn('Ayla').getByText('10 gp', { exact: true })).toBeVisible()

  const before = await app.getCampaign()
  await searchBox.fill('plate armour')
  await searchBox.press('Enter')
  await expect(panel.getByRole('alert')).toContainText('600 gp')
  expect(await app.getCampaign()).toEqual(before)
  await searchBox.press('Escape')
  await expect(panel).toBeHidden()
})

test('an item is saved to the catalogue, edited, added by quick add and removed', async ({ app }) => {
  const page = await app.startWith(createShopCampaign('party', 100))
  const board = await BoardPageObject.attach(page)
  await board.quickAdd('Ayla', '2 jade idols, 12, 200 gp')
  await board.runItemMenu('Ayla', 'Jade idol', 'Save to catalogue')

  const { panel } = await openCatalogue(page)
  await panel.getByLabel('Show').selectOption('This campaign’s own')
  await panel.getByRole('option', { name: /^Jade idol/ }).click()
  await panel.getByRole('button', { name: 'Edit Jade idol' }).click()
  await page.getByRole('dialog').getByLabel('Weight (Enc)').fill('5')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()

  await board.quickAdd('Bram', '3 jade idols')
  await board.expectMeters({ Bram: '15 of 100' })
  await board.expectMeters({ Ayla: '24 of 100' })
  await panel.getByRole('button', { name: 'Remove Jade idol' }).click()
  await expect(panel).toContainText('Nothing here yet')
})

test('a container saved as a kit is added with its contents, and the built-in container stays empty', async ({
  app,
}) => {
  const page = await app.startWith(
    buildCampaign('Shop', '5e', [
      {
        type: 'addHolder',
        kind: 'character',
        profile: { name: 'Ayla' },
        items: [
          {
            name: 'Backpack',
            category: 'container',
            weight: 5,
            quantity: 1,
            contents: [
              { name: 'Torch', category: 'gear', weight: 1, quantity: 3 },
              { name: 'Idol', category: 'treasure', weight: 4, quantity: 1 },
            ],
          },
        ],
      },
      { type: 'addHolder', kind: 'character', profile: { name: 'Bram' } },
    ]),
  )
  const board = await BoardPageObject.attach(page)
  await board.runItemMenu('Ayla', 'Backpack', 'Save as a kit…')
  const name = page.getByRole('dialog').getByLabel('Name', { exact: true })
  await expect(name).toHaveValue('Backpack kit')
  await name.fill('Looter’s bundle')
  await name.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()

  await board.quickAdd('Bram', 'Looter’s bundle')
  await board.expectMeters({ Bram: '12 of 150' })
  await expect(board.getColumn('Bram').getByRole('treeitem')).toHaveText([
    /Looter’s bundle/,
    /Torch.*×3/s,
    /Idol/,
  ])
  await board.quickAdd('Bram', 'backpack')
  await board.expectMeters({ Bram: '17 of 150' })
  await board.expectMeters({ Ayla: '12 of 150' })
})

test('the 5e edition setting selects the catalogue weights', async ({ app }) => {
  const page = await app.startWith(createShopCampaign('5e', 10))
  const board = await BoardPageObject.attach(page)
  await board.quickAdd('Ayla', 'a rope')
  await board.expectMeters({ Ayla: '10.4 of 150' })
  await board.openPage('Rules')
  await page.getByRole('radio', { name: '2024 (SRD 5.2)' }).check()
  await board.openPage('Board')
  await board.quickAdd('Bram', 'a rope')
  await board.expectMeters({ Bram: '5 of 150' })
  await board.expectMeters({ Ayla: '10.4 of 150' })
})
