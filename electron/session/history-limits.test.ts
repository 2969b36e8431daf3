import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { restoreRepeatedEvents } from '#shared'
import { assertExportSize } from '../storage/snapshot'
import {
  addItem,
  execute,
  exportText,
  getAlert,
  getPath,
  importText,
  manager,
  readHistory,
  redo,
  restartManager,
  setUpCampaignFixture,
  undo,
} from '../testing/campaign-fixture'

setUpCampaignFixture()

/** Gives the Knight items with the values 1/2, 1/3 and so on. Returns their ids. */
async function addFractionalItems(count: number) {
  const to = manager.activeState!.getAll('holders').find(({ name }) => name === 'Knight')!.id
  const items = Array.from({ length: count }, (_, index) => ({
    name: `Shard ${index}`,
    category: 'gear',
    quantity: 1,
    value: `1/${index + 2}`,
  }))
  await execute({ type: 'addItems', to, items })
  return manager.activeState!.getChildren(to).flatMap(({ id, value }) => (value ? id : []))
}

test('wealth is finite if its denominator exceeds the float range', async () => {
  await addFractionalItems(800)
  await addItem('A')
  await importText(await exportText())
  const expectedWealth = Array.from({ length: 800 }, (_, index) => 1 / (index + 2)).reduce((a, b) => a + b)
  expect((await readHistory()).map(({ wealth }) => Object.values(wealth))).toEqual([
    [expect.closeTo(expectedWealth, 10)],
    [expect.closeTo(expectedWealth, 10)],
  ])
})

test('loads a history entry whose wealth is null', async () => {
  await addItem('A')
  await restartManager(() => {
    const path = getPath('history.jsonl')
    writeFileSync(path, readFileSync(path, 'utf8').replace(/("wealth":\{"[^"]+":)0/, '$1null'))
  })
  expect((await readHistory()).map(({ wealth }) => wealth)).toEqual([{}])
})

test('undoing and redoing a large change does not repeat its events in the export', async () => {
  await execute({ type: 'deleteItems', itemIds: await addFractionalItems(300) })
  const initialLength = Buffer.concat(await exportText()).length
  for (let count = 0; count < 5; count++) {
    await undo()
    await redo()
  }
  const chunks = await exportText()
  expect(Buffer.concat(chunks).length - initialLength).toBeLessThan(2000)
  await importText(chunks)
  const entries = restoreRepeatedEvents(await readHistory(), (entry) => entry)
  expect([await getAlert(), entries.length]).toEqual([null, 12])
  expect(entries.at(-1)!.events).toEqual(entries[1]!.events)
})

test('assertExportSize names the limit', () => {
  assertExportSize(500_000_000)
  expect(() => assertExportSize(500_000_001)).toThrow('at most 500 MB')
})
