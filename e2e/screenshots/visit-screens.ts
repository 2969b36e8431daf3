import { expect } from '@playwright/test'
import type { BoardPageObject } from '../page-objects/board'
import type { AppDriver } from '../support/app-driver'

interface Screen {
  name: string
  /** Selects the part of the page that this screen adds. */
  selector: string
}

const OVERLAY_SELECTOR = 'dialog[open], [role=menu]'
const PAGE_NAMES = ['All items', 'History', 'Rules', 'Board']
const PANEL_MENU_LABELS = ['Share out the loot…', 'Rebalance…', 'Run for it…', 'Catalogue']

/** Application menu labels. Each dialog opens on the first column and its first stack with quantity > 1. */
const DIALOG_MENU_LABELS = [
  'Edit…',
  'Move to…',
  'Split…',
  'Use on…',
  'Sell…',
  'Belongs to…',
  'Tags…',
  'Deal out evenly…',
  'Make unidentified…',
  'Who has had it…',
  'Coins…',
  'How the load adds up',
  'Add a character…',
  'Add a beast…',
  'Add a vehicle…',
  'Add a stash…',
  'Loads and wealth',
  'Party fund…',
  'End day…',
  'Enchantments…',
  'Rename party…',
  'Add a note to the history…',
  'Recap of the game night…',
  'New campaign…',
  'Campaigns…',
  'Rename campaign…',
  'Backups…',
  'Edit denominations…',
  'Print or save as PDF…',
  'Commands…',
  'Keyboard shortcuts',
  'About Haversack',
]

/** Opens each page, panel, menu and dialog in turn, and yields while it is open. */
export async function* visitScreens(app: AppDriver, board: BoardPageObject): AsyncGenerator<Screen> {
  const { page } = board
  const stackRow = page.getByRole('treeitem', { name: /, ×\d/ }).first()
  const waitForIdle = () => expect(page.locator('[aria-busy=true], progress:visible')).toHaveCount(0)

  async function* visitOverlay(name: string, open: () => Promise<unknown>) {
    await open()
    await page.locator(OVERLAY_SELECTOR).first().waitFor()
    await waitForIdle()
    yield { name, selector: OVERLAY_SELECTOR }
    await board.pressKeys('Escape')
    await expect(page.locator(OVERLAY_SELECTOR)).toHaveCount(0)
  }

  // "Use on…" applies only to a consumable.
  async function selectConsumableStack() {
    const itemIds = [(await stackRow.getAttribute('data-id'))!]
    await app.executeCommand({ type: 'editItems', itemIds, set: { category: 'consumable' } })
    await stackRow.click()
  }

  await app.executeCommand({ type: 'startGameNight' })
  await selectConsumableStack()
  await board.pressKeys('-')
  await expect(board.toast).toContainText('used')
  await board.dismissToast()

  for (const name of PAGE_NAMES) {
    await page.getByRole('navigation').getByRole('button', { name }).click()
    await page.locator('main h2').first().waitFor()
    yield { name, selector: 'html' }
  }
  for (const name of PANEL_MENU_LABELS) {
    await app.chooseMenu(name)
    const closeButton = page.locator('main').getByRole('button', { name: /^(Close|Cancel)/ })
    await closeButton.waitFor()
    await waitForIdle()
    yield { name, selector: 'main' }
    await closeButton.click()
  }

  yield* visitOverlay('Item menu', () => stackRow.click({ button: 'right' }))
  yield* visitOverlay('Column menu', () =>
    page
      .getByRole('button', { name: /’s menu$/ })
      .first()
      .click(),
  )
  yield* visitOverlay('Party menu', () => page.getByRole('button', { name: 'Party menu' }).click())
  yield* visitOverlay('Campaign menu', () => page.getByRole('heading', { level: 1 }).click())
  await selectConsumableStack()
  for (const name of DIALOG_MENU_LABELS) yield* visitOverlay(name, () => app.chooseMenu(name))

  await app.stubOpenDialog(
    app.createTempFile('loot.csv', 'Name,Qty,Weight,Cost\nSilver mirror,2,1/2,5 gp\nOld map,1,varies,'),
  )
  yield* visitOverlay('Import', () => app.chooseMenu('Import a spreadsheet or character…'))

  await app.chooseMenu('Make a house rule…')
  await page.getByRole('button', { name: 'Cancel' }).waitFor()
  yield { name: 'House rule', selector: 'html' }
  await page.getByRole('button', { name: 'Cancel' }).click()
}
