import type { Page } from '@playwright/test'
import fc from 'fast-check'
import { getDescendants, CampaignState, formatLoad, findEncumbrance, getWeightUnits } from '#shared'
import { expect, test } from './support/fixture'
import type { AppDriver } from './support/app-driver'

const SEED = Number(process.env.FUZZ_SEED ?? 1)
const STEP_COUNT = Number(process.env.FUZZ_STEPS ?? 70)
const CHECK_INTERVAL = 10

const QUICK_ADD_INPUTS = [
  '3 torches',
  '40 gp 3 sp',
  'sack',
  'idol, 45, 200 gp',
  '2 rations',
  '1.5 swords',
  '<b>骰子</b>',
  'waterskin',
]
const FIELD_INPUTS = [
  '',
  '0',
  '1',
  '2',
  '3',
  '50',
  '1/2',
  '1,5',
  '-4',
  '99999999999999',
  '7 gp',
  'Æthelflæd',
  '<i>x</i>',
]
const SHORTCUTS = [
  'Enter',
  'm',
  's',
  'u',
  'Shift+U',
  'r',
  'd',
  '$',
  'w',
  'o',
  't',
  'g',
  'Shift+G',
  'Delete',
  'e',
  'c',
  'i',
  ' ',
  'Shift+E',
  'Shift+O',
  'Shift+C',
  'Control+d',
  'Alt+ArrowUp',
  'Alt+ArrowRight',
  'Control+Shift+N',
].map((keys) => keys.replace('Control', 'ControlOrMeta'))
/** Menu items that open native dialogs or other windows, which have their own tests. */
const EXCLUDED_MENU_PATTERN = /Export|Import|Print|PDF|Player/i

function createRandom(seed: number) {
  const samples = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: STEP_COUNT * 40 })
  const nextInteger = (upperBound: number) => samples.pop()! % upperBound
  return { nextInteger, pickOne: <T>(list: T[]) => list[nextInteger(list.length)] }
}

const waitForFrame = (page: Page) =>
  page.evaluate(
    () => new Promise((resolve) => (globalThis as any).requestAnimationFrame(() => setTimeout(resolve, 20))),
  )

function createStepRunner(page: Page, { nextInteger, pickOne }: ReturnType<typeof createRandom>) {
  const pickElement = async (selector: string) => pickOne(await page.locator(selector).all())
  const pickRow = () => pickElement('[role=treeitem]')

  async function submitRandomDialog() {
    const field = await pickElement('dialog input.input:visible:enabled')
    if (nextInteger(2)) await field?.fill(pickOne(FIELD_INPUTS))
    if (nextInteger(2))
      await (await pickElement('dialog :is([type=checkbox], [type=radio]):visible:enabled'))?.click()
    if (nextInteger(2)) await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
  }

  async function clickRandomMenuItem() {
    await page.getByRole('menu').waitFor()
    for (let menus = page.getByRole('menu'); (await menus.count()) > 0; await waitForFrame(page)) {
      await pickOne(
        await menus.last().locator('[role^=menuitem]').filter({ hasNotText: EXCLUDED_MENU_PATTERN }).all(),
      ).click()
    }
  }

  const gestures = {
    async dragRow() {
      const row = await pickRow()
      const target = await pickElement('section[role=region], [role=treeitem]')
      if (!row || !target) return
      await row.hover()
      await page.mouse.down()
      await page.mouse.move(5, 60)
      await target.hover()
      await target.hover()
      await page.mouse.up()
    },
    async pressShortcut() {
      const row = await pickRow()
      await row?.click({ position: { x: 12, y: 15 }, modifiers: nextInteger(4) ? [] : ['ControlOrMeta'] })
      await page.keyboard.press(pickOne(SHORTCUTS))
    },
    async quickAdd() {
      const input = await pickElement('section [role=combobox]')
      await input?.fill(pickOne(QUICK_ADD_INPUTS))
      await input?.press('Enter')
      await input?.blur()
    },
    async useItemMenu() {
      const row = await pickRow()
      await row?.click({ button: 'right' })
      if (row) await clickRandomMenuItem()
    },
    async useColumnMenu() {
      await (await pickElement('main button[aria-haspopup=menu]')).click()
      await clickRandomMenuItem()
    },
    undoOrRedo: () => page.keyboard.press(nextInteger(3) ? 'ControlOrMeta+z' : 'ControlOrMeta+Shift+z'),
  }

  return async () => {
    await pickOne([
      gestures.dragRow,
      gestures.pressShortcut,
      gestures.pressShortcut,
      ...Object.values(gestures),
    ])()
    await waitForFrame(page)
    if (await page.locator('dialog[open]').count()) await submitRandomDialog()
    await expect(async () => {
      await page.keyboard.press('Escape')
      await waitForFrame(page)
      expect(await page.locator('dialog[open]').count()).toBe(0)
    }).toPass()
    await page.getByRole('button', { name: 'Board', exact: true }).click()
    await page
      .getByRole('button', { name: 'Dismiss' })
      .evaluateAll((buttons) => buttons.forEach((button: any) => button.click()))
  }
}

/** Compares every rendered meter and row with the state loaded from the saved campaign file. */
async function expectScreenToMatchFile(app: AppDriver) {
  await expect(app.page.getByRole('banner').getByRole('status')).toHaveText('Saved')
  await app.waitForSave()
  const state = new CampaignState(app.readSavedCampaign(await app.getCampaignId()))
  const columns = await app.page.locator('section[data-holder]').evaluateAll((sections) =>
    sections.map((section: any) => ({
      id: section.dataset.holder,
      name: section.ariaLabel,
      meter: section.querySelector('[role=meter]')?.ariaValueText,
      isFullyRendered:
        section.querySelector('[role=tree]') &&
        !section.querySelector('[role=treeitem][aria-expanded=false]') &&
        section.querySelectorAll('[role=treeitem]').length < 15,
      rows: [...section.querySelectorAll('[role=treeitem]')].map((row) => ({
        id: row.dataset.id,
        label: row.ariaLabel,
      })),
    })),
  )
  expect(columns.map(({ id }) => id).sort()).toEqual(
    state
      .getAll('holders')
      .filter(({ putAway }) => !putAway)
      .map(({ id }) => id)
      .sort(),
  )
  for (const { id, name, meter, rows, isFullyRendered } of columns) {
    const encumbrance = findEncumbrance(state, id)
    expect({ name, meter }).toEqual({
      name: state.get('holders', id)!.name,
      meter: encumbrance && formatLoad(encumbrance, getWeightUnits(state)).text,
    })
    const listedItems = getDescendants(state, id).filter(
      (item) => !item.coin || item.owner || item.parent !== id,
    )
    const expectedItems = isFullyRendered
      ? listedItems
      : listedItems.filter((item) => rows.some((row) => row.id === item.id))
    expect(rows.map((row) => row.id)).toEqual(expectedItems.map((item) => item.id))
    for (const [index, { name, quantity }] of expectedItems.entries()) {
      expect(rows[index].label).toContain(name)
      expect(/, ×([\d,]+),/.exec(rows[index].label)?.[1].replaceAll(',', '') ?? '1').toBe(String(quantity))
    }
  }
  return state
}

test('random input causes no errors, and the board keeps matching the saved file', async ({ app }) => {
  test.setTimeout(STEP_COUNT * 3000)
  const page = await app.startSample('keep')
  page.setDefaultTimeout(10_000)
  await app.resize(1560, 900)
  const runStep = createStepRunner(page, createRandom(SEED))
  for (let step = 1; step <= STEP_COUNT; step++) {
    await test.step(`step ${step}`, runStep)
    if (step % CHECK_INTERVAL === 0) await expectScreenToMatchFile(app)
  }
  expect((await app.getCampaign()).seq).toBeGreaterThan(STEP_COUNT / 5)
})
