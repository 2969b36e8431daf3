import { BoardPageObject } from '../page-objects/board'
import { expectAccessible } from '../support/axe'
import { expect, test } from '../support/fixture'
import { SCREENSHOT_FIXTURES } from './fixtures'
import { visitScreens } from './visit-screens'

test('every screen fits 900×600 and has no axe violations with twelve long member names', async ({ app }) => {
  test.setTimeout(240_000)
  const board = await BoardPageObject.attach(await app.startWith(SCREENSHOT_FIXTURES.crowd()))
  await app.resize(900, 600)
  for await (const { name, selector } of visitScreens(app, board)) {
    const overflowingElements = await board.page
      .locator(
        'html, body > div > div > header, main, dialog[open], dialog[open] :is(form > h2, .body), [role=menu]',
      )
      .evaluateAll((elements) =>
        elements
          .filter((element) => {
            const { left, right, top, bottom } = element.getBoundingClientRect()
            const { innerWidth, innerHeight } = globalThis as any
            return (
              element.scrollWidth > element.clientWidth + 1 ||
              left < 0 ||
              top < 0 ||
              right > innerWidth ||
              bottom > innerHeight
            )
          })
          .map((element) => element.cloneNode().outerHTML),
      )
    expect.soft(overflowingElements, name).toEqual([])
    await expectAccessible(board.page, name, selector)
  }
})
