import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Campaign, LIMITS } from '#shared'
import { AppDriver } from '../support/app-driver'

/** Small, large, and the stack limit minus 100 for the items that a benchmark adds. */
export const STACK_COUNTS = [300, 10_000, LIMITS.stacks - 100]

/** Samples per measurement. `BENCH_RUNS=3` gives a faster, noisier run. */
export const RUN_COUNT = Number(process.env.BENCH_RUNS) || 11

export const formatStackCount = (count: number) => `${count.toLocaleString('en')} stacks`

export function getMedian(samples: number[]): number {
  if (samples.length === 0) throw new Error('Cannot compute a median: samples is empty.')
  const sorted = samples.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2
}

export async function measureDuration(callback: () => unknown): Promise<number> {
  const start = performance.now()
  await callback()
  return performance.now() - start
}

interface MeasurementOptions {
  /** Defaults to "ms". */
  unit?: string
  /** A measurement from the same run; `value / baseline.value` is printed as a ratio. */
  baseline?: { name: string; value: number }
  /** Applies to the ratio if `baseline` is set, else to the value. A miss is printed but does not fail. */
  maxTarget?: number
  minTarget?: number
}

/** Prints one line: `label`, `value`, the ratio to `baseline` and whether the target is met. */
export function printMeasurement(
  label: string,
  value: number,
  { unit = 'ms', baseline, maxTarget, minTarget }: MeasurementOptions = {},
) {
  const comparedValue = baseline ? value / baseline.value : value
  const target = maxTarget ?? minTarget
  const isTargetMet = comparedValue <= (maxTarget ?? Infinity) && comparedValue >= (minTarget ?? -Infinity)
  const columns = [
    label.padEnd(58),
    `${value.toFixed(value < 100 ? 1 : 0).padStart(7)} ${unit.padEnd(2)}`,
    baseline && `${comparedValue.toFixed(2)}× ${baseline.name}`,
    target !== undefined && `goal ${target}${baseline ? '×' : ` ${unit}`}: ${isTargetMet ? 'met' : 'MISSED'}`,
  ]
  console.log(`  ${columns.filter(Boolean).join('  ')}`)
}

export async function withTempDirectory<T>(callback: (directory: string) => Promise<T>): Promise<T> {
  const directory = mkdtempSync(join(tmpdir(), 'haversack-bench-'))
  try {
    return await callback(directory)
  } finally {
    await rm(directory, { recursive: true, force: true, maxRetries: 10 })
  }
}

/** Runs `callback` on the built app with `campaign` open. Throws if the app logged an error. */
export const withApp = <T>(campaign: Campaign, callback: (app: AppDriver) => Promise<T>) =>
  withTempDirectory(async (directory) => {
    const app = new AppDriver(directory)
    try {
      await app.startWith(campaign)
      await app.page.getByRole('meter').first().waitFor({ timeout: 60_000 })
      const result = await callback(app)
      if (app.errors.length > 0) throw new Error(app.errors.join('\n'))
      return result
    } finally {
      await app.kill()
    }
  })
