import type { Page } from '@playwright/test'
import { SYNONYMS } from '../renderer/command-palette/synonyms'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixture'
import {
  startOnBoard,
  findIdByName,
  createPartyCampaign,
  getBoardRow,
  getSearchBox,
  createGearItem,
} from './support/party-fixtures'

const getMatchedNames = (page: Page) => page.locator('[role=treeitem]:not(.dimmed) .name')

test('a search dims non-matches, expands containers until cleared, and updates on changes', async ({
  app,
}) => {
  const page = await startOnBoard(app)
  await getBoardRow(page, 'Backpack').click()
  await page.keyboard.press('Space')
  await expect(getBoardRow(page, 'Épée')).toBeHidden()

  await page.keyboard.press('/')
  await expect(getSearchBox(page)).toBeFocused()
  await expectAccessible(page)
  await page.keyboard.type('EPEE or troch')
  await expect(getMatchedNames(page)).toHaveText(['Épée', 'Torch'])
  await expect(page.getByRole('search')).toContainText('2 found')
  await expectAccessible(page)

  await app.executeCommand({
    type: 'editItems',
    itemIds: [await findIdByName(app, 'Idol')],
    set: { notes: 'Holds a torch' },
  })
  await expect(getMatchedNames(page)).toHaveText(['Épée', 'Torch', 'Idol'])
  await page.keyboard.press('Escape')
  await expect(getBoardRow(page, 'Épée')).toBeHidden()
  await expect(page.locator('.dimmed')).toHaveCount(0)
})

test('filters autocomplete and combine, and Enter and F3 cycle through the matches', async ({ app }) => {
  const page = await startOnBoard(app)
  await getSearchBox(page).pressSequentially('value:>=50gp -on:wi')
  await expect(page.getByRole('option')).toHaveText(['on:Wizard'])
  await page.keyboard.press('Tab')
  await expect(getSearchBox(page)).toHaveValue('value:>=50gp -on:Wizard ')
  await page.keyboard.type('-is:worn')
  await expect(getMatchedNames(page)).toHaveText(['Épée', 'Idol'])

  await page.keyboard.press('Enter')
  await expect(page.getByRole('treeitem', { selected: true })).toContainText('Épée')
  await page.keyboard.press('F3')
  await expect(page.getByRole('treeitem', { selected: true })).toContainText('Idol')
  await page.keyboard.press('F3')
  await expect(page.getByRole('treeitem', { selected: true })).toContainText('Épée')
})

test('a long column scrolls to its first match', async ({ app }) => {
  const fillerItems = Array.from({ length: 80 }, (_, index) => createGearItem(`Pebble ${index}`, 1))
  const page = await startOnBoard(
    app,
    createPartyCampaign({
      type: 'addItems',
      to: 'loot',
      items: [...fillerItems, createGearItem('Needle', 1)],
    }),
  )
  await getSearchBox(page).fill('needle')
  await expect(getBoardRow(page, 'Needle')).toBeInViewport()
})

test('an incomplete query is accepted, and an invalid one shows an error', async ({ app }) => {
  const page = await startOnBoard(app)
  await getSearchBox(page).pressSequentially('-(tag:"que')
  await expect(page.locator('.dimmed .name')).toHaveText(['Épée'])
  await getSearchBox(page).fill('idol weight:>heavy')
  await expect(getMatchedNames(page)).toHaveText(['Idol'])
  await expect(page.getByRole('search')).toContainText('“heavy”')
})

async function runPaletteCommand(page: Page, query: string) {
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog', { name: 'Commands' }).getByRole('combobox').fill(query)
  await page.keyboard.press('Enter')
}

test('Ctrl+K focuses a holder or an item, and runs a command on either', async ({ app }) => {
  const page = await startOnBoard(app)
  await runPaletteCommand(page, 'thief')
  await expect(page.getByRole('region', { name: 'Thief' }).getByRole('tree')).toBeFocused()

  await runPaletteCommand(page, 'epee')
  await expect(page.getByRole('treeitem', { selected: true })).toContainText('Épée')
  await runPaletteCommand(page, 'delete')
  await expect(getBoardRow(page, 'Épée')).toBeHidden()

  await runPaletteCommand(page, 'knight sort name')
  await expect(page.getByRole('region', { name: 'Knight' }).getByRole('treeitem')).toHaveText([
    /Backpack/,
    /Chain mail/,
  ])
})

test('Ctrl+K finds every command of the native menu', async ({ app }) => {
  const page = await startOnBoard(app)
  const listMenuItems = () =>
    app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()!
        .items.flatMap(({ submenu }) => submenu?.items ?? [])
        .filter(({ id }) => id && id !== 'palette')
        .map(({ id, label }) => ({ id, label })),
    )
  await expect.poll(async () => (await listMenuItems()).length).toBeGreaterThan(35)
  await page.keyboard.press('ControlOrMeta+k')
  const palette = page.getByRole('dialog', { name: 'Commands' })
  await palette.waitFor()
  await expectAccessible(page)
  for (const { id, label } of await listMenuItems()) {
    await palette.getByRole('combobox').fill(label)
    await expect(palette.locator(`[data-action="${id}"]`).first(), label).toBeVisible()
  }
  for (const [id, synonyms] of Object.entries(SYNONYMS)) {
    await palette.getByRole('combobox').fill(synonyms!)
    await expect(palette.locator(`[data-action="${id}"]`).first(), synonyms).toBeVisible()
  }
})
