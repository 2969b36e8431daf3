// `npm run screenshots` writes docs/board.png.
// `npm run screenshots -- DIRECTORY [FIXTURE] [WIDTHxHEIGHT…]` captures every screen in both color schemes.
import { join } from 'node:path'
import { withApp } from '../bench/measure'
import { BoardPageObject } from '../page-objects/board'
import { PROJECT_ROOT } from '../support/launch'
import { SCREENSHOT_FIXTURES } from './fixtures'
import { visitScreens } from './visit-screens'

const [outputDirectory, fixtureName, ...sizes] = process.argv.slice(2)

const captureBoard = () =>
  withApp(SCREENSHOT_FIXTURES.keep(), async (app) => {
    const board = await BoardPageObject.attach(app.page)
    await app.resize(1366, 700)
    await board.page.emulateMedia({ colorScheme: 'dark' })
    await board.startDrag(board.getRow('Knight', 'Battleaxe'))
    await board.dragOver('Wizard')
    await board.getColumn('Wizard').getByText('→ 119').waitFor()
    await board.page.screenshot({ path: join(PROJECT_ROOT, 'docs/board.png') })
  })

const captureAllScreens = (directory: string, name: string, size: string) =>
  withApp(SCREENSHOT_FIXTURES[name](), async (app) => {
    const board = await BoardPageObject.attach(app.page)
    await app.resize(...(size.split('x').map(Number) as [number, number]))
    for await (const screen of visitScreens(app, board)) {
      for (const colorScheme of ['light', 'dark'] as const) {
        await board.page.emulateMedia({ colorScheme })
        await board.page.screenshot({
          path: join(directory, `${name}-${size}-${colorScheme}`, `${screen.name.replace('…', '')}.png`),
        })
      }
    }
  })

if (!outputDirectory) await captureBoard()
else {
  for (const name of fixtureName ? [fixtureName] : Object.keys(SCREENSHOT_FIXTURES)) {
    for (const size of sizes.length > 0 ? sizes : ['900x600', '1366x768', '1920x1080'])
      await captureAllScreens(outputDirectory, name, size)
  }
}
