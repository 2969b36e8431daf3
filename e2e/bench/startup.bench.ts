import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { chromium } from '@playwright/test'
import { createLargeCampaign } from '#shared'
import { AppDriver } from '../support/app-driver'
import { buildLaunchArguments, PROJECT_ROOT } from '../support/launch'
import { createBaselineApp } from './baseline-app'
import {
  withTempDirectory,
  getMedian,
  printMeasurement,
  RUN_COUNT,
  STACK_COUNTS,
  formatStackCount,
  withApp,
} from './measure'

const ELECTRON_PATH: string = createRequire(import.meta.url)('electron')
const TARGET_RATIOS = [1.15, 1.3]
/** The debugger attaches only after this delay, long after the first paint, so it does not affect the timing. */
const ATTACH_DELAY_MS = 2500

/** Runs in the page. Returns the epoch time in ms at which the first row was painted. */
const getFirstRowPaintTime = () =>
  new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error('Timed out after 30 s waiting for an element timing entry.')), 30_000)
    new PerformanceObserver((list) =>
      resolve(performance.timeOrigin + list.getEntries()[0]!.startTime),
    ).observe({
      type: 'element' as never,
      buffered: true,
    })
  })

async function measureLaunchToPaint(args: string[]): Promise<number> {
  const switches = ['--remote-debugging-port=0', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]
  const start = Date.now()
  const child = spawn(ELECTRON_PATH, [...args, ...switches], { stdio: ['ignore', 'ignore', 'pipe'] })
  const exited = once(child, 'exit')
  let stderr = ''
  child.stderr.on('data', (text) => (stderr += text))
  try {
    await sleep(ATTACH_DELAY_MS)
    const findDevToolsUrl = () => /ws:\/\/\S+/.exec(stderr)?.[0]
    for (let attempt = 0; !findDevToolsUrl() && attempt < 100; attempt++) await sleep(100)
    if (!findDevToolsUrl()) throw new Error(`Electron printed no DevTools URL. stderr:\n${stderr}`)
    const [context] = (await chromium.connectOverCDP(findDevToolsUrl()!)).contexts()
    const page = context!.pages()[0] ?? (await context!.waitForEvent('page'))
    await page.locator('[elementtiming]').first().waitFor()
    return (await page.evaluate(getFirstRowPaintTime)) - start
  } finally {
    child.kill()
    await exited
  }
}

/** Creates a data directory whose last opened campaign has `stackCount` stacks. Returns launch arguments. */
async function prepareDataDirectory(tempDirectory: string, stackCount: number): Promise<string[]> {
  const directory = join(tempDirectory, String(stackCount))
  mkdirSync(directory)
  const app = new AppDriver(directory)
  const page = await app.startWith(createLargeCampaign(stackCount))
  await page.getByRole('treeitem').first().waitFor({ timeout: 60_000 })
  await app.quit()
  return buildLaunchArguments(app.dataDirectory)
}

/** Returns the visible part of the board as script-free HTML: a lower bound on the cost of painting it. */
async function captureStaticHtml({ page }: AppDriver) {
  const html = await page.evaluate(() => {
    const { document, innerHeight, innerWidth } = globalThis as any
    const offscreenElements = [...document.querySelectorAll('[role=region], [role=treeitem]')].filter(
      (element) => {
        const { left, top } = element.getBoundingClientRect()
        return left > innerWidth || top > innerHeight - 100
      },
    )
    for (const element of [...offscreenElements, ...document.querySelectorAll('script, [rel=modulepreload]')])
      element.remove()
    return document.documentElement.outerHTML as string
  })
  const base = `<base href="${pathToFileURL(join(PROJECT_ROOT, 'out/renderer/'))}">`
  return base + html.replaceAll(' crossorigin=""', '').replaceAll('app://haversack/', '')
}

export default () =>
  withTempDirectory(async (tempDirectory) => {
    const argumentLists = [
      createBaselineApp(tempDirectory),
      createBaselineApp(
        tempDirectory,
        await withApp(createLargeCampaign(STACK_COUNTS[0]!), captureStaticHtml),
      ),
    ]
    for (const stackCount of STACK_COUNTS)
      argumentLists.push(await prepareDataDirectory(tempDirectory, stackCount))

    const samples = argumentLists.map((): number[] => [])
    // Run 0 warms the caches and is discarded.
    for (let run = 0; run <= RUN_COUNT; run++) {
      for (const [index, args] of argumentLists.entries())
        samples[index]!.push(await measureLaunchToPaint(args))
    }
    const [blankTime, staticTime, ...boardTimes] = samples.map((times) => getMedian(times.slice(1)))
    printMeasurement('Launch to a blank window', blankTime!)
    const baseline = { name: 'blank', value: blankTime! }
    printMeasurement('Launch to static HTML of the board', staticTime!, { baseline })
    boardTimes.forEach((time, index) => {
      printMeasurement(`Launch to painted rows, ${formatStackCount(STACK_COUNTS[index]!)}`, time, {
        baseline,
        maxTarget: TARGET_RATIOS[index],
      })
    })
  })
