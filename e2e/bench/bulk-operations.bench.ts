import { setTimeout as sleep } from 'node:timers/promises'
import type { Locator } from '@playwright/test'
import { isContainer, CampaignState, LIMITS } from '#shared'
import { getMedian, printMeasurement, RUN_COUNT, formatStackCount } from './measure'
import { getFirstRow, measureInputToPaint, type BenchFixture, withFixture } from './fixture'

const STACK_COUNT = 10_000
const SELECTED_COUNT = 1000
const TARGET_MS = 100

/** Times the drag start, the drop on the Knight and the undo for the row that `getSourceRow` returns. */
async function measureMove(
  { app, board }: BenchFixture,
  label: string,
  getSourceRow: () => Promise<Locator>,
) {
  const samples: Record<string, number[]> = { Lift: [], Drop: [], Undo: [] }
  const meter = board.getMeter('Knight')
  const waitForIdle = () => app.waitForSave().then(() => sleep(200))
  for (let run = 0; run < RUN_COUNT; run++) {
    const row = await getSourceRow()
    await waitForIdle()
    samples.Lift!.push(
      (await measureInputToPaint(board.getColumn('Knight'), 'dragstart', () => board.startDrag(row))).time,
    )
    await board.dragOver('Knight')
    await waitForIdle()
    samples.Drop!.push((await measureInputToPaint(meter, 'drop', () => board.page.mouse.up())).time)
    await waitForIdle()
    samples.Undo!.push(
      (await measureInputToPaint(meter, 'keydown', () => board.pressKeys('ControlOrMeta+z'))).time,
    )
  }
  for (const [step, times] of Object.entries(samples)) {
    printMeasurement(`${step}: ${label}, ${formatStackCount(STACK_COUNT)}`, getMedian(times), {
      maxTarget: TARGET_MS,
    })
  }
}

export default () =>
  withFixture(STACK_COUNT, async (fixture) => {
    const { app, board, sendCommand } = fixture
    await measureMove(fixture, 'a container of 500', async () => board.getRow('Loot', 'Hoard chest'))

    // Leave the Wizard with exactly `SELECTED_COUNT` top-level stacks.
    const state = new CampaignState(await app.getCampaign())
    const [, knightId, wizardId, thiefId] = state.getSorted('holders').map(({ id }) => id)
    const looseItems = state.getChildren(knightId!).filter((item) => !isContainer(item) && !item.coin)
    await sendCommand({
      type: 'moveItems',
      itemIds: state.getChildren(wizardId!).map(({ id }) => id),
      to: thiefId!,
    })
    await sendCommand({
      type: 'moveItems',
      itemIds: looseItems.slice(0, SELECTED_COUNT).map(({ id }) => id),
      to: wizardId!,
    })
    await measureMove(fixture, 'a selection of 1,000', async () => {
      await getFirstRow(board, 'Wizard').click()
      await board.pressKeys('ControlOrMeta+a')
      return getFirstRow(board, 'Wizard')
    })

    const items = looseItems
      .slice(0, 10)
      .map(({ name, category, weight }) => ({ name, category, weight, quantity: 1 }))
    for (let holderCount = state.getCount('holders'); holderCount < LIMITS.holders; holderCount++)
      await sendCommand({
        type: 'addHolder',
        kind: 'character',
        profile: { name: `Hireling ${holderCount}`, score: 500 },
        items,
      })
    // The newest characters have taken the columns.
    for (const name of ['Knight', 'Wizard'])
      await board.page.getByRole('button', { name: `Expand ${name}`, exact: true }).click()
    await board.getList('Wizard').press('Home')
    await measureMove(fixture, `one stack among ${LIMITS.holders} holders`, async () =>
      getFirstRow(board, 'Wizard'),
    )
  })
