import { expect, type Locator, type Page } from '@playwright/test'

const escapeRegExp = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
const createPrefixPattern = (text: string, suffixPattern = '') =>
  new RegExp(`^${escapeRegExp(text)}${suffixPattern}`)

/** Page object for the board. Locates elements by ARIA role and accessible name. */
export class BoardPageObject {
  readonly dialog: Locator
  readonly toast: Locator

  constructor(readonly page: Page) {
    this.dialog = page.getByRole('dialog')
    this.toast = page.getByRole('complementary', { name: 'Last action' })
  }

  /** Waits for the search box, which is lazy-loaded with the shortcuts and menus after the first paint. */
  static async attach(page: Page) {
    await page.getByRole('search').waitFor({ state: 'attached' })
    return new BoardPageObject(page)
  }

  /** Clicks the navigation tab with `name`. */
  openPage(name: string) {
    return this.page.getByRole('navigation').getByRole('button', { name }).click()
  }

  getColumn(holder: string) {
    return this.page.getByRole('region', { name: holder, exact: true })
  }

  getList(holder: string) {
    return this.getColumn(holder).getByRole('tree')
  }

  getRow(holder: string, item: string) {
    return this.getColumn(holder).getByRole('treeitem', { name: createPrefixPattern(item, ',') })
  }

  getPurse(holder: string) {
    return this.getColumn(holder).getByRole('button', { name: /^Coins:/ })
  }

  /** Returns the load meter of `holder` on the board or Rules page, or the party's if `holder` is "Party". */
  getMeter(holder: string) {
    const name = holder === 'Party' ? 'Party load' : `${holder}’s load`
    return this.page.getByRole('main').getByRole('meter', { name, exact: true })
  }

  /** Asserts the prefix of each meter's `aria-valuetext`: `{ Knight: '246 of 300, Burdened' }`. */
  async expectMeters(expectedPrefixes: Record<string, string>) {
    for (const [holder, prefix] of Object.entries(expectedPrefixes)) {
      await expect(this.getMeter(holder)).toHaveAttribute('aria-valuetext', createPrefixPattern(prefix))
    }
  }

  /** Presses the mouse button on `source` and moves past the drag threshold. */
  async startDrag(source: Locator) {
    await source.scrollIntoViewIfNeeded()
    const { x, y, height } = (await source.boundingBox())!
    await this.page.mouse.move(x + 50, y + height / 2)
    await this.page.mouse.down()
    await this.page.mouse.move(x + 70, y + height / 2, { steps: 2 })
  }

  /** Drags over a row at `heightRatio` (0 to 1) of its height, or over the header of a column given by name. */
  async dragOver(target: Locator | string, heightRatio = 0.5) {
    const isColumn = typeof target === 'string'
    const targetElement = isColumn ? this.getColumn(target) : target
    await targetElement.evaluate((element) => element.scrollIntoView({ block: 'nearest', inline: 'nearest' }))
    const { x, y, width, height } = (await targetElement.boundingBox())!
    const pointY = y + (isColumn ? Math.min(30, height / 2) : height * heightRatio)
    // Two moves: the first fires `dragenter`, the second `dragover`.
    for (const offsetX of [2, 0]) await this.page.mouse.move(x + width / 2 + offsetX, pointY)
  }

  async drag(source: Locator, target: Locator | string, heightRatio?: number) {
    await this.startDrag(source)
    await this.dragOver(target, heightRatio)
    await this.page.mouse.up()
  }

  /** Submits `text` in the quick-add input of `holder`, and waits for the confirmation toast. */
  async quickAdd(holder: string, text: string) {
    const field = this.getColumn(holder).getByRole('combobox')
    // Dismiss before typing, because the suggestion list can cover the toast.
    await this.dismissToast()
    await field.fill(text)
    await field.press('Enter')
    await expect(this.toast).toContainText(`to ${holder}`)
  }

  async dismissToast() {
    const button = this.toast.getByRole('button', { name: 'Dismiss' })
    if (await button.isVisible()) await button.click()
  }

  /** Clicks each label of `path` in the open menu and its submenus. Chooses a palette-only action under "More…". */
  async chooseMenuItem(...path: string[]) {
    let previousItemY: number | undefined
    const menus = this.page.getByRole('menu')
    for (const [depth, label] of path.entries()) {
      const menuItem = this.page.locator('[role^=menuitem]').getByText(label, { exact: true }).first()
      await menus.nth(depth).waitFor()
      if ((await menuItem.count()) === 0) {
        await menus.first().getByText('More…', { exact: true }).dispatchEvent('click')
        return this.pickOption(path.at(-1)!)
      }
      // A menu is rendered off-screen until it has been positioned.
      await expect(menuItem).toBeInViewport()
      const { x, y, height } = (await menuItem.boundingBox())!
      // Move horizontally first: a submenu closes when the pointer crosses another item of its parent.
      if (previousItemY) await this.page.mouse.move(x, previousItemY, { steps: 8 })
      await menuItem.click()
      previousItemY = y + height / 2
    }
  }

  /** Opens the menu of `holder` (the party's if it is "Party") and clicks through `path`. */
  async runHolderMenu(holder: string, ...path: string[]) {
    const name = holder === 'Party' ? 'Party menu' : `${holder}’s menu`
    await this.page.getByRole('button', { name, exact: true }).click()
    await this.chooseMenuItem(...path)
  }

  async runItemMenu(holder: string, item: string, ...path: string[]) {
    await this.getRow(holder, item).click({ button: 'right' })
    await this.chooseMenuItem(...path)
  }

  getField(label: string) {
    return this.dialog.getByLabel(label, { exact: true })
  }

  /** Fills the open dialog's fields by their labels, submits it and waits for it to close. */
  async submitDialog(fields: Record<string, string> = {}) {
    for (const [label, text] of Object.entries(fields)) {
      const field = this.getField(label)
      if (await field.evaluate(({ tagName }) => tagName === 'SELECT'))
        await field.selectOption({ label: text })
      else await field.fill(text)
    }
    await this.dialog.locator('footer .primary').click()
    await expect(this.dialog).toBeHidden()
  }

  /** Clicks the option of the open dialog whose name starts with `label`. */
  async pickOption(label: string) {
    await this.dialog.getByRole('option', { name: createPrefixPattern(label) }).click()
  }

  async addCharacter(name: string, fields: Record<string, string>) {
    await this.page.getByRole('button', { name: 'Add character' }).click()
    await this.submitDialog({ Name: name, ...fields })
  }

  async pressKeys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key)
  }
}
