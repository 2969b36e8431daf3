import { writeXlsx } from 'hucre/xlsx'
import { exportCsv, createLargeCampaign, CampaignState, createSampleCampaign } from '#shared'
import { IMPORT_MENU_LABEL } from '../import-export/helpers'
import type { AppDriver } from '../support/app-driver'
import { getMedian, printMeasurement, RUN_COUNT, formatStackCount, measureDuration, withApp } from './measure'

const SMALL_ROW_COUNT = 10_000
const LARGE_ROW_COUNT = 40_000

const createRows = (rowCount: number) => [
  ['Item', 'Qty', 'Wt.', 'Cost', 'Owner'],
  ...Array.from({ length: rowCount }, (_, index) => [
    `Relic of the ${index.toString(36)} age`,
    (index % 9) + 1,
    ['1/4', '2', '1½', '—'][index % 4]!,
    `${(index % 500) + 1} gp 5 sp`,
    ['Knight', 'Wizard', 'Thief', ''][index % 4]!,
  ]),
]

const FILE_WRITERS = {
  csv: async (rowCount: number) => createRows(rowCount).join('\n'),
  xlsx: (rowCount: number) => writeXlsx({ sheets: [{ name: 'Hoard', rows: createRows(rowCount) }] }),
}

const measureRendererMemory = (app: AppDriver) =>
  app.electron.evaluate(({ app, BrowserWindow }) => {
    const pid = BrowserWindow.getAllWindows()[0]!.webContents.getOSProcessId()
    return app.getAppMetrics().find((process) => process.pid === pid)!.memory.workingSetSize / 1024
  })

/** Measures, in the page, from the menu event to the first preview rows, and the longest frame in between. */
async function measurePreview(app: AppDriver) {
  const measurement = app.page.evaluate(async () => {
    const { document, haversack, requestAnimationFrame } = globalThis as any
    await new Promise((resolve) => haversack.on('menuItemClicked', resolve))
    const start = performance.now()
    let lastFrameTime = start
    let longestFrameTime = 0
    while (!document.querySelector('dialog tbody input')) {
      await new Promise(requestAnimationFrame)
      longestFrameTime = Math.max(longestFrameTime, performance.now() - lastFrameTime)
      lastFrameTime = performance.now()
    }
    return { time: lastFrameTime - start, longestFrameTime }
  })
  await app.page.evaluate(() => undefined)
  await app.chooseMenu(IMPORT_MENU_LABEL)
  return measurement
}

async function measureImport(format: keyof typeof FILE_WRITERS, rowCount: number) {
  const content = await FILE_WRITERS[format](rowCount)
  return withApp(createSampleCampaign('keep'), async (app) => {
    await app.stubOpenDialog(app.createTempFile(`hoard.${format}`, content))
    const idleMemory = await measureRendererMemory(app)
    const runs = [await measurePreview(app)]
    const memory = (await measureRendererMemory(app)) - idleMemory
    while (runs.length < RUN_COUNT) {
      await app.page.keyboard.press('Escape')
      runs.push(await measurePreview(app))
    }
    const commitTime = await measureDuration(async () => {
      await app.page.keyboard.press('Enter')
      await app.page.getByRole('dialog').waitFor({ state: 'hidden', timeout: 120_000 })
    })
    return {
      time: getMedian(runs.map(({ time }) => time)),
      longestFrameTime: getMedian(runs.map(({ longestFrameTime }) => longestFrameTime)),
      memory,
      commitTime,
    }
  })
}

export default async function runImportExportBenchmark() {
  for (const format of ['csv', 'xlsx'] as const) {
    const small = await measureImport(format, SMALL_ROW_COUNT)
    const large = await measureImport(format, LARGE_ROW_COUNT)
    const createLinearTarget = (value: number) => ({
      baseline: { name: '10,000 rows', value },
      maxTarget: LARGE_ROW_COUNT / SMALL_ROW_COUNT,
    })
    printMeasurement(`Preview 10,000 rows of ${format}`, small.time, { maxTarget: 1000 })
    printMeasurement(`Preview 40,000 rows of ${format}`, large.time, createLinearTarget(small.time))
    printMeasurement('  Longest frame meanwhile', large.longestFrameTime, { maxTarget: 100 })
    printMeasurement('  Memory for 10,000 rows', small.memory, { unit: 'MB' })
    printMeasurement('  Memory for 40,000 rows', large.memory, {
      unit: 'MB',
      ...createLinearTarget(small.memory),
    })
    printMeasurement('  Import 10,000 rows (one run)', small.commitTime)
  }

  for (const stackCount of [300, SMALL_ROW_COUNT]) {
    const campaign = createLargeCampaign(stackCount)
    const state = new CampaignState(campaign)
    const holderIds = campaign.holders.map(({ id }) => id)
    const samples = []
    for (let run = 0; run < RUN_COUNT; run++)
      samples.push(await measureDuration(() => exportCsv(state, holderIds)))
    printMeasurement(`Write CSV, ${formatStackCount(stackCount)}`, getMedian(samples))
    await withApp(campaign, async (app) => {
      await app.stubSaveDialog('party.pdf')
      const campaignId = await app.getCampaignId()
      const time = await measureDuration(async () => {
        const { error } = await app.invoke('savePdf', campaignId, { secrets: false, size: 'A4' })
        if (error) throw new Error(error.message)
      })
      printMeasurement(`Save the party sheet as PDF, ${formatStackCount(stackCount)} (one run)`, time)
    })
  }
}
