import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { BoardPageObject } from '../page-objects/board'
import type { AppDriver } from '../support/app-driver'
import { expectAccessible } from '../support/axe'
import { test } from '../support/fixture'

const CHARACTERS = ['Brakka', 'Lirael', 'Pip', 'Odo', 'Zanna', 'Tob the porter']
const CARRIERS = [...CHARACTERS, 'Mule', 'Cart']
const OTHER_STASHES = ['Guard room', 'Shrine', 'Crypt', 'Village shop', 'The inn', 'Loot']

async function startFullTable(app: AppDriver) {
  const text = readFileSync(join(import.meta.dirname, '../fixtures/full-table.haversack'), 'utf8')
  const board = await BoardPageObject.attach(await app.startWith(JSON.parse(text)))
  await app.resize(1366, 700)
  return board
}

const openHolder = (board: BoardPageObject, name: string) =>
  board.page.getByRole('button', { name: `Expand ${name}`, exact: true }).click()

/** The largest distance by which any element of the board can be scrolled sideways. */
const getHorizontalOverflow = (page: Page) =>
  page.getByRole('main').evaluate((main) => {
    const scrollers = [main, ...main.querySelectorAll('*')].filter((element) =>
      ['auto', 'scroll'].includes(getComputedStyle(element).overflowX),
    )
    return Math.max(...scrollers.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth))
  })

async function expectCarriersInView(board: BoardPageObject, names: string[]) {
  for (const name of names) {
    await expect(board.getMeter(name)).toBeInViewport({ ratio: 1 })
    await expect(board.getColumn(name).locator('.badge')).toBeInViewport({ ratio: 1 })
  }
  expect(await getHorizontalOverflow(board.page)).toBe(0)
}

test('shows every meter, five inventories and the open stash at 1366×700, and more at 1920', async ({
  app,
}) => {
  const board = await startFullTable(app)
  await openHolder(board, 'Dragon hoard')
  await expectCarriersInView(board, CARRIERS)
  for (const name of [...CHARACTERS.slice(0, 5), 'Dragon hoard'])
    await expect(board.getList(name)).toBeInViewport({ ratio: 1 })

  const extraBeasts = ['Pony', 'Ox', 'Goat', 'Hound']
  for (const name of extraBeasts)
    await app.executeCommand({ type: 'addHolder', kind: 'beast', profile: { name, capacity: 100 } })
  await expectCarriersInView(board, [...CARRIERS, ...extraBeasts])
  await expect(app.page.getByRole('tree')).toHaveCount(6)

  // A side panel closes inventories, never meters.
  await app.page.getByRole('button', { name: 'Catalogue', exact: true }).click()
  await expect(app.page.getByRole('tree')).not.toHaveCount(6)
  await expectCarriersInView(board, [...CARRIERS, ...extraBeasts])
  await board.pressKeys('Escape')

  await app.resize(1920, 1000)
  await expect.poll(() => app.page.getByRole('tree').count()).toBeGreaterThanOrEqual(8)
})

test('a drag from the open stash reaches every carrier and stash without scrolling', async ({ app }) => {
  const board = await startFullTable(app)
  await openHolder(board, 'Dragon hoard')
  const { holders, items } = await app.getCampaign()
  const getHolderId = (name: string) => holders.find((holder) => holder.name === name)!.id
  const item = items.find(({ parent }) => parent === getHolderId('Dragon hoard'))!
  await app.executeCommand({ type: 'editItems', itemIds: [item.id], set: { name: 'Idol', weight: 30 } })

  for (const name of [...CARRIERS, ...OTHER_STASHES]) {
    await expect(board.getColumn(name)).toBeInViewport({ ratio: 0.99 })
    await board.startDrag(board.getRow('Dragon hoard', 'Idol'))
    if (name === 'Tob the porter')
      await expect(board.getColumn(name)).toContainText('With it: 69.5, Encumbered')
    await board.dragOver(name)
    await app.page.mouse.up()
    await expect
      .poll(async () => (await app.getCampaign()).items.find(({ id }) => id === item.id)?.parent)
      .toBe(getHolderId(name))
    await app.invoke('undo', await app.getCampaignId())
  }
})

test('a drag that rests on a closed holder opens its containers', async ({ app }) => {
  const board = await startFullTable(app)
  const items = [{ name: 'Chest', category: 'container' as const, quantity: 1, weight: 25 }]
  await app.executeCommand({ type: 'addItems', to: 'cart', items })
  await board.startDrag(board.getRow('Loot', 'Bronze gong'))
  await board.dragOver('Cart')
  await board.dragOver(board.getRow('Cart', 'Chest'))
  await app.page.mouse.up()
  await expect(board.toast).toContainText('Chest')
  await expect(board.getList('Cart')).toBeHidden()
  await openHolder(board, 'Cart')
  await expect(board.getRow('Cart', 'Bronze gong')).toHaveAttribute('aria-level', '2')
})

test('the keyboard opens closed holders, and axe passes, at 900×600 and at 200% zoom', async ({ app }) => {
  const board = await startFullTable(app)
  await app.resize(900, 600)
  await expectCarriersInView(board, CARRIERS)
  await expectAccessible(app.page)
  await board.pressKeys('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'Enter')
  await expect(board.getList('Odo')).toBeFocused()

  await app.resize(1366, 700, 2)
  await expect(board.getList('Odo')).toBeFocused()
  expect(await getHorizontalOverflow(app.page)).toBe(0)
  await expectAccessible(app.page)
  await board.pressKeys('ArrowRight', 'Enter')
  await expect(board.getList('Brakka')).toBeFocused()
})

test('rows show values on loot, and on carriers after one switch that survives a restart', async ({
  app,
}) => {
  let board = await startFullTable(app)
  await expect(board.getRow('Loot', 'Bronze gong')).toContainText('90 gp')
  await expect(board.getRow('Brakka', 'Chain mail')).not.toContainText('gp')
  await app.page.getByRole('radio', { name: 'Both' }).check()
  await expect(board.getRow('Brakka', 'Chain mail')).toContainText(/75 gp\s*55/)
  board = await BoardPageObject.attach(await app.restart())
  await expect(board.getRow('Brakka', 'Chain mail')).toContainText(/75 gp\s*55/)
})
