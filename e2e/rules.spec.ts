import { readFileSync } from 'node:fs'
import { buildCampaign, type NewItem, SYSTEMS } from '#shared'
import { BoardPageObject } from './page-objects/board'
import { expect, test } from './support/fixture'

const createTestCampaign = (rulesId: string, score: number | undefined, items: NewItem[]) =>
  buildCampaign('Test', rulesId, [
    { type: 'addHolder', kind: 'character', partyId: 'party', profile: { name: 'Ayla', score }, items },
    { type: 'addHolder', kind: 'character', partyId: 'party', profile: { name: 'Bram', score } },
  ])
const createAnvil = (weight: number): NewItem => ({ name: 'Anvil', category: 'gear', weight, quantity: 1 })
const createGoldStack = (quantity: number): NewItem => ({
  name: 'Gold piece',
  category: 'coin',
  coin: 'gp',
  value: 100,
  quantity,
})

test('a house rule is previewed, applied, persisted, exported and imported', async ({ app }) => {
  let page = await app.startWith(createTestCampaign('party', 100, [createAnvil(55), createGoldStack(500)]))
  let board = await BoardPageObject.attach(page)
  await board.expectMeters({ Ayla: '55 of 100, Unburdened' })
  await board.openPage('Rules')
  await page.getByRole('button', { name: 'Make a house rule' }).click()

  const form = page.getByRole('dialog', { name: 'New house rule' })
  await form.getByLabel('Name', { exact: true }).fill('Heavy purses')
  await form.getByRole('button', { name: 'Remove Burdened' }).click()
  await form.getByRole('group', { name: 'Tier 1' }).getByLabel('% of capacity').fill('60')
  await form.getByLabel('Coins that weigh 1 Enc').fill('100')
  await expect(form.getByRole('group', { name: 'Ayla' })).toContainText(/Encumbered\s*55\s*→ 60/)
  expect((await app.getCampaign()).ruleSets).toEqual([])
  await form.getByRole('button', { name: 'Save and use' }).click()

  await expect(page.getByRole('row', { name: /^Encumbered/ })).toContainText('60% or more')
  await expect(page.getByText('100 coins count as 1 Enc.')).toBeVisible()
  const exportPath = await app.stubSaveDialog('rules.json')
  await page.getByRole('button', { name: 'Export Heavy purses' }).click()
  await expect(page.getByText('Saved rules.json.')).toBeVisible()
  await board.openPage('Board')
  await board.expectMeters({ Ayla: '60 of 100, Encumbered' })

  page = await app.restart()
  board = await BoardPageObject.attach(page)
  await board.expectMeters({ Ayla: '60 of 100, Encumbered' })
  await board.openPage('Rules')
  await page.getByRole('button', { name: 'Remove Heavy purses' }).click()
  await board.expectMeters({ Ayla: '55 of 100, Unburdened' })

  await app.stubOpenDialog(app.createTempFile('cut.json', readFileSync(exportPath, 'utf8').slice(0, 200)))
  await page.getByRole('button', { name: 'Import…' }).click()
  await expect(page.getByText('The file is cut short.')).toBeVisible()
  await app.stubOpenDialog(
    app.createTempFile('notepad.json', `\uFEFF${readFileSync(exportPath, 'utf8').replaceAll('\n', '\r\n')}`),
  )
  await page.getByRole('button', { name: 'Import…' }).click()
  await board.expectMeters({ Ayla: '60 of 100, Encumbered' })
})

test('a house rule sets sizes and the pulling multiplier', async ({ app }) => {
  const page = await app.startWith(createTestCampaign('5e', 10, [createAnvil(55)]))
  const board = await BoardPageObject.attach(page)
  await board.openPage('Rules')
  await page.getByRole('button', { name: 'Make a house rule' }).click()
  const form = page.getByRole('dialog')
  await form.getByRole('button', { name: 'Add a size' }).click()
  const addedSize = form.getByRole('group', { name: 'Size 7' })
  await addedSize.getByLabel('Size, smallest first').fill('Titan')
  await addedSize.getByRole('radio', { name: 'Usual' }).check()
  await form.getByRole('button', { name: 'Remove Tiny' }).click()
  await form.getByLabel('A team pulls its capacity times').fill('3')
  await form.getByRole('button', { name: 'Save and use' }).click()

  await board.expectMeters({ Ayla: '55 of 2,400' })
  await expect(page.getByText(/scaled: Small × 1, .*Titan × 16\./)).toBeVisible()
  await expect(page.getByText('A team pulls 3 times')).toBeVisible()
})

test('an invalid house rule shows field errors and keeps the input', async ({ app }) => {
  const page = await app.startWith(createTestCampaign('party', 100, []))
  await app.chooseMenu('Make a house rule…')
  const form = page.getByRole('dialog')
  const threshold = form.getByRole('group', { name: 'Tier 2' }).getByLabel('% of capacity')
  await threshold.fill('60')
  await threshold.press('Enter')
  await expect(threshold).toHaveAccessibleDescription('Encumbered must begin above Burdened.')
  await expect(threshold).toHaveValue('60')

  await threshold.fill('90')
  await form.getByLabel('Hero’s multiplier').fill('-2')
  await form.getByRole('button', { name: 'Save and use' }).click()
  await expect(form.getByLabel('Hero’s multiplier')).toBeFocused()
  await expect(form.getByLabel('Hero’s multiplier')).toHaveAccessibleDescription('That cannot be negative.')

  await form.getByLabel('Hero’s multiplier').fill('2')
  for (const name of ['Burdened', 'Encumbered', 'Immobile'])
    await form.getByRole('button', { name: `Remove ${name}` }).click()
  await form.getByRole('button', { name: 'Save and use' }).click()
  await expect(form.getByRole('alert')).toHaveText('At least one tier is needed beyond the first.')
  expect((await app.getCampaign()).ruleSets).toEqual([])
})

test('switching to the 5e variant and to kilograms is undoable and leaves stored weights unchanged', async ({
  app,
}) => {
  const page = await app.startWith(createTestCampaign('5e', 10, [createAnvil(55)]))
  const board = await BoardPageObject.attach(page)
  const { items } = await app.getCampaign()
  await board.openPage('Rules')
  await expect(page.getByRole('group', { name: 'Rules in use' }).getByRole('radio')).toHaveCount(4)
  await page.getByRole('radio', { name: '5e, variant encumbrance' }).check()
  await board.expectMeters({ Ayla: '55 of 150, Encumbered' })
  await page.getByRole('radio', { name: 'Kilograms' }).check()
  await board.expectMeters({ Ayla: '27.5 of 75, Encumbered' })
  await expect(page.getByText('Strength × 7.5, in kg.')).toBeVisible()

  await page.keyboard.press('ControlOrMeta+z')
  await board.expectMeters({ Ayla: '55 of 150, Encumbered' })
  await page.keyboard.press('ControlOrMeta+z')
  await board.expectMeters({ Ayla: '55 of 150, Unencumbered' })
  await expect(page.getByRole('radio', { name: '5e', exact: true })).toBeChecked()
  await app.chooseMenu('Weights in kilograms')
  await board.expectMeters({ Ayla: '27.5 of 75, Unencumbered' })
  expect((await app.getCampaign()).items).toEqual(items)
})

test('every system has a Rules page with its tiers and rulings', async ({ app }) => {
  const page = await app.start()
  const board = new BoardPageObject(page)
  for (const rules of SYSTEMS) {
    await app.invoke('createCampaign', 'Test', rules.id)
    await expect(page.getByRole('banner')).toContainText(rules.name)
    await board.openPage('Rules')
    await expect(page.getByRole('heading', { level: 2, name: rules.name })).toBeVisible()
    await expect(page.getByRole('table', { name: 'Tiers' }).getByRole('rowheader')).toHaveText(
      rules.tiers.map(({ name }) => name),
    )
    for (const { text } of rules.rulings) await expect(page.getByText(text)).toBeVisible()
  }
  await app.chooseMenu('About Haversack')
  await expect(page.getByRole('dialog')).toContainText(
    /SRD 5\.1.*Creative Commons.*SRD 5\.2.*Creative Commons/s,
  )
})
