import type { Page } from '@playwright/test'
import { buildCampaign, type Command } from '#shared'
import { BoardPageObject } from './page-objects/board'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixture'

function getPlannerLocators(page: Page) {
  const panel = page.getByRole('form', { name: 'Loot planner' })
  return {
    panel,
    paceOptions: panel.getByRole('radiogroup', { name: 'Pace' }).getByRole('radio'),
    applyButton: panel.getByRole('button', { name: 'Apply' }),
    getSteps: (title: string) => panel.getByRole('list', { name: title }).getByRole('button'),
  }
}

async function openPlannerByKey(page: Page, key: string) {
  const board = await BoardPageObject.attach(page)
  await board.pressKeys(key)
  await expect(getPlannerLocators(page).panel).toBeVisible()
  return getPlannerLocators(page)
}

test('shares out the Sunken Keep’s loot, previewed on the board, as one undoable change', async ({ app }) => {
  const page = await app.startSample('keep')
  const board = await BoardPageObject.attach(page)
  const before = (await app.getCampaign()).items
  const { panel, paceOptions, applyButton, getSteps } = getPlannerLocators(page)
  await board.getColumn('Loot').getByRole('button', { name: 'Share out…' }).click()

  await expect(paceOptions).toHaveCount(2)
  await expect(paceOptions.first()).toHaveAccessibleName(/3,230 gp, 1 thing left behind.*The best possible/)
  await expect(getSteps('Left behind')).toHaveText(['Bronze brazier 180 gp'])
  await expect(panel).toContainText('Knight is already Burdened, and is given nothing.')
  await expect(board.getColumn('Loot')).toContainText('262 Enc → 140 Enc')
  await expectAccessible(page)

  await paceOptions.last().check()
  await expect(paceOptions.last()).toHaveAccessibleName(/^Everything: .*because of Mule/)
  await expect(board.getColumn('Mule')).toContainText('190 → 410')
  expect((await app.getCampaign()).items).toEqual(before)
  await applyButton.click()
  await expect(panel).toBeHidden()
  await board.expectMeters({ Mule: '410 of 400, Encumbered' })
  expect((await app.getCampaign()).items.find(({ name }) => name === 'Coral crown')?.owner).toBe('party')

  await page.keyboard.press('ControlOrMeta+z')
  await board.expectMeters({ Mule: '190 of 400' })
  expect((await app.getCampaign()).items).toEqual(expect.arrayContaining(before))
})

test('rebalances by keyboard, after which a full-speed share plan exists', async ({ app }) => {
  const page = await app.startSample('keep')
  const board = await BoardPageObject.attach(page)
  const { panel, paceOptions } = await openPlannerByKey(page, 'b')
  await expect(panel).toContainText('Handed over as a last resort: Kite shield.')
  await expect(paceOptions).toHaveAccessibleName(/^Full speed 1 move, nothing dropped/)
  await expect(paceOptions).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(panel).toBeHidden()
  await expect(board.getMeter('Knight')).toHaveAttribute('aria-valuetext', /^\d+ of 300, Unburdened/)

  await page.keyboard.press('l')
  await expect(paceOptions.first()).toHaveAccessibleName(/^Full speed/)
  await page.keyboard.press('Escape')
  await expect(panel).toBeHidden()
  await expect(board.getColumn('Loot')).not.toContainText('→')
})

test('Run for it drops five of Kaylia’s items into a stash that can be shared out again', async ({ app }) => {
  const page = await app.startSample('derelict')
  const board = await BoardPageObject.attach(page)
  const { paceOptions, applyButton, getSteps } = getPlannerLocators(page)
  await page.getByRole('button', { name: 'Run for it' }).click()
  await expect(getSteps('Kaylia drops')).toHaveText([
    /Salvaged circuitry/,
    /Coolant pump/,
    /Oxygen tank/,
    /Cable/,
    /Crowbar/,
  ])
  // The party bar shows the current values, followed by the plan's as a preview.
  await expect(page.getByRole('group', { name: 'The party' })).toContainText(/18 items\s*→ 13 items/)
  await expect(page.getByRole('group', { name: 'Supplies' })).toHaveText(/^Supplies for 3 days[^→]*$/)

  await getSteps('Kaylia drops').filter({ hasText: 'Oxygen tank' }).click()
  await page.getByRole('menu').getByText('Pinned to its carrier').click()
  await expect(getSteps('Kaylia drops').filter({ hasText: 'Oxygen tank' })).toHaveCount(0)
  await expect(getSteps('Kaylia drops')).toHaveCount(5)
  await applyButton.click()
  await board.expectMeters({ Kaylia: '13 of 13, Unencumbered' })

  await board.getColumn('Dropped on day 1').getByRole('button', { name: 'Share out…' }).click()
  await paceOptions.nth(1).check()
  await applyButton.click()
  await board.expectMeters({ Kaylia: '18 of 13, Encumbered' })
})

test('applies manual overrides, and replans after a campaign edit', async ({ app }) => {
  const page = await app.startSample('keep')
  const board = await BoardPageObject.attach(page)
  const { panel, applyButton, getSteps } = await openPlannerByKey(page, 'l')
  await getSteps('Left behind').click()
  await page.getByRole('menu').getByText('Mule takes it').click()
  await expect(getSteps('Left behind')).toHaveText([/Old tapestry/])
  await panel.getByRole('button', { name: 'Reset my changes' }).click()
  await expect(getSteps('Left behind')).toHaveText([/Bronze brazier/])

  await panel.getByRole('button', { name: 'All carriers' }).click()
  await page.getByRole('menu').getByText('Mule').click()
  await expect(panel).toContainText('Bronze brazier, 140: nobody has more than 55.5 free.')

  const wizard = (await app.getCampaign()).holders.find(({ name }) => name === 'Wizard')!
  await app.executeCommand({ type: 'editHolder', holderId: wizard.id, set: { score: 1000 } })
  await expect(getSteps('Wizard takes').filter({ hasText: 'Bronze brazier' })).toBeVisible()
  await applyButton.click()
  await expect(board.getColumn('Loot').getByRole('button', { name: 'Share out…' })).toBeHidden()
})

test('wears typed armour, prices an item in the plan, and shows the whole plan at 1366 × 700', async ({
  app,
}) => {
  const page = await app.startSample('keep')
  const board = await BoardPageObject.attach(page)
  await app.resize(1366, 700)
  await board.quickAdd('Wizard', 'helmet')
  await expect
    .poll(async () => (await app.getCampaign()).items.find(({ name }) => name === 'Helmet')?.equipped)
    .toBe('worn')
  await app.executeCommand({
    type: 'addItems',
    to: 'loot',
    items: [{ name: 'Odd bust', category: 'treasure', quantity: 1, weight: 120 }],
  })
  await board.getColumn('Loot').getByRole('button', { name: 'Share out…' }).click()
  const { panel, paceOptions, getSteps } = getPlannerLocators(page)
  await paceOptions.first().check()
  await expect(paceOptions.first()).toHaveAccessibleName(/Gives up 1 thing of unknown worth/)
  for (const element of await panel.locator('label, li').all())
    await expect(element).toBeInViewport({ ratio: 0.99 })
  for (const name of ['Knight', 'Wizard', 'Thief', 'Mule'])
    await expect(board.getMeter(name)).toBeInViewport()

  await paceOptions.first().check()
  await getSteps('Left behind').filter({ hasText: 'Odd bust' }).click()
  await page.getByRole('menu').getByText('Set a price…').click()
  await board.submitDialog({ Price: '5000 gp' })
  await expect(getSteps('Mule takes').filter({ hasText: 'Odd bust' })).toBeVisible()
  await expect(paceOptions.first()).toHaveAccessibleName(/The best possible/)
})

test('a search that times out is cancellable and returns a plan marked as not proven optimal', async ({
  app,
}) => {
  const addCarrierCommands = Array.from({ length: 12 }, (_, index): Command => {
    return { type: 'addHolder', kind: 'beast', profile: { name: `Ox ${index}`, capacity: 100 + index * 7 } }
  })
  const items = Array.from({ length: 120 }, (_, index) => {
    const weight = (20_000 + ((index * index * 7919) % 30_011)) / 1000
    return {
      name: `Urn ${index}`,
      category: 'treasure' as const,
      quantity: 1,
      weight,
      value: Math.round(weight * 1000),
    }
  })
  const page = await app.startWith(
    buildCampaign('Urns', '5e', [...addCarrierCommands, { type: 'addItems', to: 'loot', items }]),
  )
  const { panel, paceOptions, applyButton } = await openPlannerByKey(page, 'l')
  await expect(applyButton).toBeDisabled()
  await page.keyboard.press('Escape')
  await expect(panel).toBeHidden()
  await expect.poll(() => page.workers().length).toBe(0)

  await page.keyboard.press('l')
  await expect(paceOptions.first()).toHaveAccessibleName(/Best found: within .* of the best possible/, {
    timeout: 20_000,
  })
  await expect(applyButton).toBeEnabled()
})
