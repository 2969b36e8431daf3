import { setTimeout as sleep } from 'node:timers/promises'
import { printMeasurement, RUN_COUNT, STACK_COUNTS, formatStackCount } from './measure'
import { type BenchFixture, withFixture } from './fixture'

const FRAME_MS = 1000 / 60
const EDIT_INTERVAL_MS = 400
const TARGET_PERCENT = 95

const GESTURES: Record<string, (fixture: BenchFixture) => Promise<void>> = {
  async lifting({ board }) {
    await board.startDrag(board.getRow('Knight', 'Anvil'))
    await sleep(150)
    await board.page.mouse.up()
    await sleep(150)
  },
  async dragging({ board }) {
    const { x, y } = (await board.getRow('Knight', 'Anvil').boundingBox())!
    await board.startDrag(board.getRow('Knight', 'Anvil'))
    for (let step = 0; step <= 60; step++) {
      const progress = Math.sin((step / 60) * Math.PI)
      await Promise.all([
        board.page.mouse.move(x + 50 + progress * 750, y + 15 + progress * 150),
        sleep(FRAME_MS),
      ])
    }
    await board.pressKeys('Escape')
    await board.page.mouse.up()
  },
  async scrolling({ board }) {
    await board.getList('Thief').hover()
    for (let step = 0; step < 60; step++) {
      await Promise.all([board.page.mouse.wheel(0, step < 30 ? 100 : -100), sleep(FRAME_MS)])
    }
  },
}

/** Returns the percentage of 60 Hz frames that were rendered while `performGesture` was repeated. */
async function measureFramePercent(
  fixture: BenchFixture,
  performGesture: (fixture: BenchFixture) => Promise<void>,
) {
  await performGesture(fixture)
  const recording = await fixture.board.page.evaluateHandle(() => {
    const recording = { times: [] as number[], isActive: true }
    void (async () => {
      while (recording.isActive)
        recording.times.push(await new Promise((globalThis as any).requestAnimationFrame))
    })()
    return recording
  })
  let isGesturing = true
  const editLoop = (async () => {
    for (; isGesturing; await sleep(EDIT_INTERVAL_MS)) await fixture.sendCommand(fixture.createWeightEdit())
  })()
  try {
    for (let run = 0; run < Math.ceil(RUN_COUNT / 2); run++) await performGesture(fixture)
  } finally {
    isGesturing = false
  }
  const { times } = await recording.evaluate((recording) => Object.assign(recording, { isActive: false }))
  await editLoop
  const droppedFrameCounts = times
    .slice(1)
    .map((time, index) => Math.max(0, Math.round((time - times[index]!) / FRAME_MS) - 1))
  return (
    (100 * droppedFrameCounts.length) /
    droppedFrameCounts.reduce((total, count) => total + count, droppedFrameCounts.length)
  )
}

export default async function runFrameBenchmark() {
  for (const stackCount of STACK_COUNTS) {
    await withFixture(stackCount, async (fixture) => {
      for (const [name, performGesture] of Object.entries(GESTURES)) {
        const minTarget = stackCount <= 10_000 ? TARGET_PERCENT : undefined
        const percent = await measureFramePercent(fixture, performGesture)
        printMeasurement(
          `Frames on time, ${name} while saves run, ${formatStackCount(stackCount)}`,
          percent,
          {
            unit: '%',
            minTarget,
          },
        )
      }
    })
  }
}
