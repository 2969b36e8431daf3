import { setTimeout as sleep } from 'node:timers/promises'
import { _electron, type ElectronApplication } from '@playwright/test'
import { createBaselineApp } from './baseline-app'
import { withTempDirectory, printMeasurement, STACK_COUNTS, formatStackCount } from './measure'
import { type BenchFixture, withFixture } from './fixture'

const IDLE_DELAY_MS = 5000
const EDITED_STACK_COUNT = 10_000
const WARM_UP_EDIT_COUNT = 500
const EDIT_COUNT = 5000

/** Returns the total working set of all processes after `IDLE_DELAY_MS`, in MB. */
async function measureWorkingSet(electron: ElectronApplication) {
  await sleep(IDLE_DELAY_MS)
  const processes = await electron.evaluate(({ app }) => app.getAppMetrics())
  return processes.reduce((total, { memory }) => total + memory.workingSetSize, 0) / 1024
}

/** Returns the renderer's used heap after garbage collection, in MB. */
async function measureRendererHeap({ app }: BenchFixture) {
  const session = await app.electron.context().newCDPSession(app.page)
  await session.send('HeapProfiler.collectGarbage')
  return (await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20
}

async function measureAfterEdits(fixture: BenchFixture, editCount: number) {
  for (let edit = 0; edit < editCount; edit++) await fixture.sendCommand(fixture.createWeightEdit())
  await fixture.app.waitForSave()
  return { heap: await measureRendererHeap(fixture), total: await measureWorkingSet(fixture.app.electron) }
}

export default async function runMemoryBenchmark() {
  const baselineMemory = await withTempDirectory(async (tempDirectory) => {
    const electron = await _electron.launch({ args: createBaselineApp(tempDirectory) })
    await electron.firstWindow()
    return measureWorkingSet(electron).finally(() => electron.close())
  })
  const unit = 'MB'
  printMeasurement('A blank window', baselineMemory, { unit })

  for (const stackCount of STACK_COUNTS) {
    await withFixture(stackCount, async (fixture) => {
      // Restart to exclude the memory used by importing the campaign file.
      await (await fixture.app.restart()).locator('[role=search]').waitFor()
      const maxTarget = stackCount === EDITED_STACK_COUNT ? 1.25 : undefined
      const baseline = { name: 'blank', value: baselineMemory }
      printMeasurement(
        `At rest, ${formatStackCount(stackCount)}`,
        await measureWorkingSet(fixture.app.electron),
        {
          unit,
          baseline,
          maxTarget,
        },
      )
      if (stackCount !== EDITED_STACK_COUNT) return

      // V8 grows its young generation during the first round, so only growth in the second indicates a leak.
      let before = await measureAfterEdits(fixture, WARM_UP_EDIT_COUNT)
      for (const round of ['first', 'second']) {
        const after = await measureAfterEdits(fixture, EDIT_COUNT)
        const createBaselineOptions = (value: number) => ({ unit, baseline: { name: 'before them', value } })
        printMeasurement(
          `After the ${round} 5,000 edits, ${formatStackCount(stackCount)}`,
          after.total,
          createBaselineOptions(before.total),
        )
        printMeasurement('The window’s heap after them', after.heap, createBaselineOptions(before.heap))
        before = after
      }
    })
  }
}
