import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import { createAdoptRulesCommand, cloneAsHouseRule, createLargeCampaign, CampaignState } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import { visitScreens } from '../screenshots/visit-screens'
import type { AppDriver } from '../support/app-driver'
import { getMedian, printMeasurement, RUN_COUNT, STACK_COUNTS, formatStackCount, withApp } from './measure'

const IDLE_DELAY_MS = 300
/** Screens that open faster than this are not printed individually. */
const PERCEPTIBLE_DELAY_MS = 100

/** Returns a function that reads the time from the last key, click or menu event to the last frame it changed. */
async function installLatencyTimer(page: Page) {
  const timer = await page.evaluateHandle(() => {
    const { document, haversack, MutationObserver, requestAnimationFrame } = globalThis as any
    const timer = { start: NaN, end: NaN }
    haversack.on('menuItemClicked', () => (timer.start = performance.now()))
    for (const eventType of ['keydown', 'click', 'contextmenu'])
      document.addEventListener(eventType, (event: Event) => (timer.start = event.timeStamp), true)
    new MutationObserver((mutations: any[]) => {
      // Ignore the save status: it depends on disk latency and blocks no input.
      if (
        mutations.every(({ target }) =>
          (target.closest ? target : target.parentElement)?.closest('[role=status]'),
        )
      )
        return
      requestAnimationFrame(() => setTimeout(() => (timer.end = performance.now())))
    }).observe(document.body, { childList: true, characterData: true, subtree: true })
    return timer
  })
  return async () => {
    await sleep(IDLE_DELAY_MS)
    return timer.evaluate(({ start, end }) => Math.max(0, end - start))
  }
}

/** Actions to time, in execution order. Each resolves when its result is rendered. */
const createActions = (app: AppDriver, board: BoardPageObject): Record<string, () => Promise<unknown>> => ({
  async 'First key in the add line'() {
    await board.getColumn('Knight').getByRole('combobox').press('t')
    await board.page.getByRole('option').first().waitFor()
  },
  'Next key in the add line': () => board.pressKeys('o'),
  async 'Add what was typed'() {
    await board.page.keyboard.type('rch', { delay: 50 })
    await board.pressKeys('Enter')
    await board.toast.getByText('to Knight').waitFor()
  },
  async 'End the day'() {
    await app.chooseMenu('End day…')
    await board.submitDialog()
  },
  async 'Apply a plan'() {
    await app.chooseMenu('Share out the loot…')
    await board.page.locator('main [aria-busy=true]').waitFor({ state: 'hidden' })
    await board.page.getByRole('button', { name: 'Apply' }).click()
    await board.page.getByRole('form', { name: 'Loot planner' }).waitFor({ state: 'hidden' })
  },
  async 'Switch rules'() {
    const state = new CampaignState(await app.getCampaign())
    await app.executeCommand(createAdoptRulesCommand(cloneAsHouseRule(state, state.rules)))
    await sleep(IDLE_DELAY_MS)
    await app.chooseMenu('Undo')
    await board.toast.getByText(/^Undone/).waitFor()
  },
  async 'Export the campaign'() {
    await app.stubSaveDialog('exported.haversack')
    await app.chooseMenu('Export campaign…')
    await board.toast.getByText('exported.haversack').waitFor()
  },
  async 'Restore a backup'() {
    await app.chooseMenu('Backups…')
    await board.dialog.getByRole('button', { name: 'Restore' }).first().click()
    await board.page.getByText('Restored the backup').waitFor()
  },
})

/** Times each screen and action once in a new window, so that lazy loading is included. */
const measureFirstUses = (stackCount: number) =>
  withApp(createLargeCampaign(stackCount), async (app) => {
    const board = await BoardPageObject.attach(app.page)
    board.page.setDefaultTimeout(60_000)
    const readLatency = await installLatencyTimer(board.page)
    const times = new Map<string, number>()
    for await (const { name } of visitScreens(app, board)) times.set(`Open ${name}`, await readLatency())
    for (const [name, runAction] of Object.entries(createActions(app, board)))
      times.set(name, await runAction().then(readLatency))
    return times
  })

/** Prints every action, and each screen slower than `PERCEPTIBLE_DELAY_MS`. */
export default async function runFeatureBenchmark() {
  for (const stackCount of STACK_COUNTS) {
    const runs: Map<string, number>[] = []
    while (runs.length < Math.ceil(RUN_COUNT / 4)) runs.push(await measureFirstUses(stackCount))
    const times = [...runs[0]!.keys()].map((name) => ({
      name,
      time: getMedian(runs.map((run) => run.get(name)!)),
    }))
    const screens = times.filter(({ name }) => name.startsWith('Open '))
    printMeasurement(
      `Open any of ${screens.length} screens, ${formatStackCount(stackCount)}`,
      getMedian(screens.map(({ time }) => time)),
    )
    for (const measurement of times) {
      if (measurement.time > PERCEPTIBLE_DELAY_MS || !screens.includes(measurement))
        printMeasurement(`  ${measurement.name}`, measurement.time)
    }
  }
}
