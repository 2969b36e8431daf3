import { setTimeout as sleep } from 'node:timers/promises'
import type { BoardPageObject } from '../page-objects/board'
import { getMedian, printMeasurement, RUN_COUNT, STACK_COUNTS, formatStackCount } from './measure'
import { getFirstRow, measureInputToPaint, type BenchFixture, withFixture } from './fixture'

const TARGETS_MS = [17, 25]
/** Autosave starts 25 ms after a change, so an input sent after this delay is handled during the save. */
const SAVE_OVERLAP_DELAY_MS = 12

/** Performs all but the last input. Returns that input and the holder whose meter it changes. */
type PrepareGesture = (
  board: BoardPageObject,
) => Promise<{ holderName: string; eventType: 'drop' | 'keydown'; dispatchInput(): Promise<void> }>

const GESTURES: Record<string, PrepareGesture> = {
  async Drop(board) {
    const isOnKnight = await board.getRow('Knight', 'Anvil').isVisible()
    const from = isOnKnight ? 'Knight' : 'Wizard'
    const to = isOnKnight ? 'Wizard' : 'Knight'
    await board.startDrag(board.getRow(from, 'Anvil'))
    await board.dragOver(getFirstRow(board, to), 0.1)
    return { holderName: to, eventType: 'drop', dispatchInput: () => board.page.mouse.up() }
  },
  async Edit(board) {
    await board.getRow('Knight', 'Anvil').dblclick()
    await board.getField('Weight (Enc)').fill('5')
    return { holderName: 'Knight', eventType: 'keydown', dispatchInput: () => board.pressKeys('Enter') }
  },
  Undo: async (board) => ({
    holderName: 'Knight',
    eventType: 'keydown',
    dispatchInput: () => board.pressKeys('ControlOrMeta+z'),
  }),
}

async function measureGesture(
  { app, board, sendCommand, createWeightEdit }: BenchFixture,
  prepareGesture: PrepareGesture,
  duringSave: boolean,
) {
  const samples: number[] = []
  // An even run count returns the anvil to the Knight. Runs -2 and -1 are warm-up.
  for (let run = -2; run < RUN_COUNT * 2; run++) {
    await sendCommand(createWeightEdit())
    const { holderName, eventType, dispatchInput } = await prepareGesture(board)
    await app.waitForSave()
    const { time, wasSaving } = await measureInputToPaint(board.getMeter(holderName), eventType, async () => {
      // Random jitter keeps the input out of phase with the frame clock.
      await sleep(100 + Math.random() * 17)
      if (duringSave) await sendCommand(createWeightEdit()).then(() => sleep(SAVE_OVERLAP_DELAY_MS))
      await dispatchInput()
    })
    if (run >= 0 && wasSaving === duringSave) samples.push(time)
  }
  return samples
}

export default async function runInputBenchmark() {
  for (const [index, stackCount] of STACK_COUNTS.entries()) {
    await withFixture(stackCount, async (fixture) => {
      for (const [name, prepareGesture] of Object.entries(GESTURES)) {
        for (const duringSave of [false, true]) {
          const samples = await measureGesture(fixture, prepareGesture, duringSave)
          const label = `${name} to painted tiers${duringSave ? ' during a save' : ''}, ${formatStackCount(stackCount)}`
          if (duringSave && samples.length === 0)
            console.log(`  ${label}: every save was over before the input`)
          else printMeasurement(label, getMedian(samples), { maxTarget: TARGETS_MS[index] })
        }
      }
    })
  }
}
