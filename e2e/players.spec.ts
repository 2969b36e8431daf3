import type { Page } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/fixture'
import type { AppDriver } from './support/app-driver'
import {
  startOnBoard,
  findIdByName,
  createPartyCampaign,
  getBoardRow,
  getSearchBox,
  createGearItem,
} from './support/party-fixtures'

/** Every secret string in the fixture contains SECRET, and every secret number contains 4242. */
const SECRET_PATTERN = /secret|4,?242/i

const createCampaignWithSecrets = () =>
  createPartyCampaign(
    {
      type: 'addHolder',
      kind: 'character',
      profile: { name: 'Bard', score: 100, source: 'SECRET-file' },
      items: [
        createGearItem('SECRET wand', 2, {
          shownAs: 'Odd stick',
          value: 424_200,
          notes: 'SECRET fire',
          tags: ['secret'],
        }),
        createGearItem('Map', 1, { gmNotes: 'SECRET forgery' }),
        createGearItem('SECRET pocket', 1, {
          category: 'container',
          hidden: true,
          contents: [
            createGearItem('SECRET letter', 6),
            createGearItem('Gold', 0, { category: 'coin', coin: 'gp', quantity: 4242 }),
          ],
        }),
      ],
    },
    {
      type: 'addHolder',
      kind: 'stash',
      profile: { name: 'SECRET hoard', hidden: true },
      items: [createGearItem('SECRET crown', 1)],
    },
    {
      type: 'addEffect',
      effect: { name: 'SECRET curse', target: 'party', on: 'load', operation: 'times', amount: 1 },
    },
  )

/** Records every message that the main process sends to new web contents, then opens the player window. */
async function openPlayerWindow(app: AppDriver): Promise<Page> {
  await app.electron.evaluate(({ app }) => {
    const sentMessages: string[] = []
    Object.assign(globalThis, { sentMessages })
    app.on('web-contents-created', (_, webContents) => {
      const send = webContents.send.bind(webContents)
      webContents.send = (...message) => {
        sentMessages.push(JSON.stringify(message))
        send(...message)
      }
    })
  })
  const [window] = await Promise.all([
    app.electron.waitForEvent('window'),
    app.page.getByRole('button', { name: 'Player view' }).click(),
  ])
  await window.getByRole('meter').first().waitFor()
  return window
}

const readSentMessages = (app: AppDriver) =>
  app.electron.evaluate(() => (globalThis as any).sentMessages.join('\n') as string)
const getItemRows = (window: Page, holder: string) =>
  window.getByRole('region', { name: holder }).getByRole('listitem')

test('the player window updates with correct loads and receives no secrets', async ({ app }) => {
  const page = await startOnBoard(app, createCampaignWithSecrets())
  const playerPage = await openPlayerWindow(app)
  await expect(playerPage.getByRole('meter', { name: 'Bard' })).toHaveAttribute(
    'aria-valuetext',
    '10 of 100, Unburdened',
  )
  await expect(getItemRows(playerPage, 'Bard')).toHaveText([/Map/, /Odd stick/])
  await expectAccessible(playerPage)

  await app.executeCommand({
    type: 'moveItems',
    itemIds: [await findIdByName(app, 'SECRET pocket')],
    to: await findIdByName(app, 'Wizard'),
  })
  await expect(playerPage.getByRole('region', { name: 'Wizard' })).toContainText('Burdened')
  await expect(getItemRows(playerPage, 'Wizard')).toHaveText([/Spellbook/])
  await app.executeCommand({ type: 'addNote', text: 'SECRET plot' })
  await app.executeCommand({ type: 'deleteItems', itemIds: [await findIdByName(app, 'SECRET pocket')] })
  await app.executeCommand({ type: 'removeHolder', holderId: await findIdByName(app, 'SECRET hoard') })
  await getBoardRow(page, 'Torch').click()
  await page.keyboard.press('h')
  await expect(getItemRows(playerPage, 'Thief')).toHaveText(['Nothing'])
  await playerPage.reload()
  await expect(getItemRows(playerPage, 'Bard')).toHaveCount(2)

  expect(await readSentMessages(app)).toContain('Odd stick')
  expect(await readSentMessages(app)).not.toMatch(SECRET_PATTERN)
  expect(await playerPage.content()).not.toMatch(SECRET_PATTERN)

  await getBoardRow(page, 'SECRET wand').click()
  await app.chooseMenu('Identify')
  await expect(getItemRows(playerPage, 'Bard').first()).toContainText('SECRET wand')
})

test('unidentifying an item and hiding the loot pile update the player window', async ({ app }) => {
  const page = await startOnBoard(app)
  const playerPage = await openPlayerWindow(app)
  await getBoardRow(page, 'Idol').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Secrets' }).press('ArrowRight')
  await page.getByRole('menuitem', { name: 'Make unidentified…' }).press('Enter')
  await page.getByRole('dialog').getByRole('textbox').fill('Lump of clay')
  await page.keyboard.press('Enter')
  await expect(getItemRows(playerPage, 'Loot')).toHaveText([/Lump of clay/])
  await expect(playerPage.getByRole('region', { name: 'Loot' })).not.toContainText('200')

  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill('hidden loot')
  await page.keyboard.press('Enter')
  await expect(playerPage.getByRole('region', { name: 'Loot' })).toBeHidden()
})

test('the player window has a read-only bridge, and closes with the main window', async ({ app }) => {
  const page = await startOnBoard(app)
  const playerPage = await openPlayerWindow(app)
  const exposed = await playerPage.evaluate(() => {
    const { haversack, require, players } = globalThis as any
    return [typeof haversack, typeof require, Object.keys(players)]
  })
  expect(exposed).toEqual(['undefined', 'undefined', ['watch']])
  await expect(playerPage.locator('button, input, a')).toHaveCount(0)

  // A reload sends `setMenu` again, which must not add a menu bar to the player window.
  await page.reload()
  await getSearchBox(page).waitFor()
  const window = await app.electron.browserWindow(playerPage)
  if (process.platform !== 'darwin')
    expect(await window.evaluate((window) => window.isMenuBarVisible())).toBe(false)

  await page.getByRole('button', { name: 'Player view' }).click()
  await app.invoke('createSampleCampaign', 'derelict')
  await expect(playerPage.getByRole('heading')).toHaveText(['Waiting for the GM'])
  expect(await readSentMessages(app)).not.toContain('Kaylia')
  await page.getByRole('button', { name: 'Player view: Blank' }).click()
  await expect(page.getByRole('button', { name: 'Player view: Live' })).toBeVisible()
  await expect(playerPage.getByRole('region', { name: 'Kaylia' })).toBeVisible()
  expect(app.electron.windows()).toHaveLength(2)
  const closed = app.electron.waitForEvent('close')
  await (await app.electron.browserWindow(page)).evaluate((window) => void setTimeout(() => window.close()))
  await closed
})

test('typed loot reaches the player window only after Reveal', async ({ app }) => {
  const page = await startOnBoard(app)
  const playerPage = await openPlayerWindow(app)
  const addLine = page.getByRole('combobox', { name: 'Add to Loot' })
  await addLine.fill('Zircon tiara')
  await addLine.press('Enter')
  await expect(getBoardRow(page, 'Zircon tiara')).toHaveAccessibleName(/unrevealed/)
  await expectAccessible(page)
  await app.executeCommand({ type: 'endDay', days: 1 })
  await expect(playerPage.getByText('Day 2')).toBeVisible()
  expect(await readSentMessages(app)).not.toContain('Zircon')

  const revealButton = page.getByRole('region', { name: 'Loot' }).getByRole('button', { name: 'Reveal' })
  await revealButton.click()
  await expect(getItemRows(playerPage, 'Loot')).toHaveText([/Idol/, /Zircon tiara/])
  await expect(revealButton).toBeHidden()
})
