import type { Page } from '@playwright/test'
import { createLargeCampaign, CampaignState, buildPlayerScreen } from '#shared'
import { getSearchBox } from '../support/party-fixtures'
import { BoardPageObject } from '../page-objects/board'
import type { AppDriver } from '../support/app-driver'
import { createExportWithHistory } from '../support/long-history'
import { getMedian, printMeasurement, RUN_COUNT, formatStackCount, measureDuration, withApp } from './measure'

const TARGET_MS = 50
const HISTORY_ENTRY_COUNT = 100_000

/** Measures from the `timeStamp` of the next `type` event to the end of the following frame. */
async function measureEventToPaint(
  page: Page,
  type: 'keydown' | 'click',
  dispatchInput: () => Promise<unknown>,
) {
  await page.evaluate(`void (window.painted = new Promise((resolve) => addEventListener('${type}', (event) =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - event.timeStamp))), { capture: true, once: true })))`)
  await dispatchInput()
  const time = await page.evaluate<number>('painted')
  // Pause so that rendering caused by this event is not counted in the next sample.
  await page.waitForTimeout(80)
  return time
}

async function measureKeystrokes(page: Page, queries: string[]) {
  const searchBox = getSearchBox(page)
  const times: number[] = []
  for (const query of queries) {
    await searchBox.click()
    await page.waitForTimeout(300)
    for (const key of query)
      times.push(await measureEventToPaint(page, 'keydown', () => page.keyboard.type(key)))
    await searchBox.fill('')
  }
  await searchBox.blur()
  return times
}

async function measureSorts(page: Page) {
  const times: number[] = []
  for (let run = 0; run < Math.min(RUN_COUNT, 3); run++) {
    for (const heading of await page.getByRole('columnheader').getByRole('button').all()) {
      times.push(await measureEventToPaint(page, 'click', () => heading.click()))
    }
  }
  return times
}

async function measureItemViews(stackCount: number) {
  return withApp(createLargeCampaign(stackCount), async ({ page }) => {
    const queries = ['rusty dagegr', 'on:wiz weight:>2 -is:worn', 'value:>=50gp or rope']
    const boardTimes = await measureKeystrokes(page, queries)
    await new BoardPageObject(page).openPage('All items')
    await page.getByRole('grid').waitFor()
    const sortTimes = await measureSorts(page)
    return {
      'Search keystroke, board': boardTimes,
      'Search keystroke, table': await measureKeystrokes(page, queries),
      'Table sort': sortTimes,
    }
  })
}

async function measureStartAndSave(app: AppDriver) {
  const startTimes: number[] = []
  const saveTimes: number[] = []
  for (let run = 0; run < RUN_COUNT; run++) {
    await app.quit()
    startTimes.push(
      await measureDuration(async () => (await app.start()).getByRole('meter').first().waitFor()),
    )
    const campaignId = await app.getCampaignId()
    for (let save = 0; save < RUN_COUNT; save++) {
      saveTimes.push(
        await measureDuration(() =>
          app
            .invoke('executeCommand', campaignId, { type: 'addNote', text: 'Timed' })
            .then(() => app.invoke('retrySave')),
        ),
      )
    }
  }
  return { Start: getMedian(startTimes), Save: getMedian(saveTimes) }
}

async function measureHistory() {
  const campaign = createLargeCampaign(300)
  const withoutHistory = await withApp(campaign, measureStartAndSave)
  await withApp(createExportWithHistory(campaign, HISTORY_ENTRY_COUNT), async (app) => {
    const withHistory = await measureStartAndSave(app)
    for (const name of ['Start', 'Save'] as const) {
      printMeasurement(`${name} with 100,000 history entries`, withHistory[name], {
        baseline: { name: 'none', value: withoutHistory[name] },
        maxTarget: 1.15,
      })
    }
    const { page } = app
    const startTime = performance.now()
    await new BoardPageObject(page).openPage('History')
    await page.getByRole('listitem').first().waitFor()
    printMeasurement('History, first lines shown', performance.now() - startTime)
    await page.getByText(/^100,\d+ entries$/).waitFor({ timeout: 120_000 })
    printMeasurement('History, all 100,000 read', performance.now() - startTime)
    printMeasurement(
      'Search keystroke, 100,000 entries',
      getMedian(await measureKeystrokes(page, ['omen 501', 'on:wiz dagger'])),
      {
        maxTarget: TARGET_MS,
      },
    )
  })
}

/** Times the main-process work per change while the player window is open. */
async function measurePlayerUpdate() {
  const state = new CampaignState(createLargeCampaign(10_000))
  const items = state.getAll('items').filter(({ coin }) => !coin)
  const createEdit = (before: (typeof items)[number], patch: object) =>
    ({ table: 'items', id: before.id, before, after: { ...before, ...patch } }) as const
  state.apply(
    items.filter((_, index) => index % 50 === 49).map((item) => createEdit(item, { shownAs: 'Odd thing' })),
  )
  const times: number[] = []
  for (const item of items.slice(0, RUN_COUNT * 5)) {
    state.apply([createEdit(item, { notes: 'Edited' })])
    times.push(await measureDuration(() => JSON.stringify(buildPlayerScreen(state))))
  }
  printMeasurement(`Player window update, ${formatStackCount(10_000)}`, getMedian(times), { maxTarget: 16 })
}

export default async function runSearchHistoryBenchmark() {
  const small = await measureItemViews(300)
  const large = await measureItemViews(10_000)
  for (const [name, times] of Object.entries(large)) {
    printMeasurement(`${name}, ${formatStackCount(300)}`, getMedian(small[name as keyof typeof small]))
    printMeasurement(`${name}, ${formatStackCount(10_000)}`, getMedian(times), { maxTarget: TARGET_MS })
    printMeasurement(`${name}, ${formatStackCount(10_000)}, slowest`, Math.max(...times))
  }
  await measurePlayerUpdate()
  await measureHistory()
}
