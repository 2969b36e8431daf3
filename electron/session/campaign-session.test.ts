import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  addItem,
  describeHistory,
  execute,
  exportText,
  flushWrites,
  getAlert,
  getLootNames,
  getPath,
  getPayload,
  importText,
  listTestBackups,
  manager,
  readHistory,
  redo,
  restartManager,
  setUpCampaignFixture,
  undo,
} from '../testing/campaign-fixture'

setUpCampaignFixture()

test('undo and redo stacks persist across restarts', async () => {
  for (const name of ['A', 'B', 'C']) await addItem(name, { notes: undefined })
  await undo()
  await restartManager()
  await undo()
  await restartManager()
  expect(await getPayload()).toMatchObject({
    undo: expect.stringContaining('A'),
    redo: expect.stringContaining('B'),
  })
  await redo()
  await redo()
  expect(getLootNames()).toEqual(['A', 'B', 'C'])
  await expect(redo()).rejects.toThrow('There is nothing to redo.')
  expect((await readHistory()).map(({ of }) => of)).toEqual([undefined, undefined, undefined, 3, 2, 2, 3])
})

test('compacts undo.jsonl after 3,000 commands and keeps the last 1,000 steps', async () => {
  await addItem('A')
  const itemIds = [manager.activeState!.getChildren('loot')[0]!.id]
  for (let quantity = 2; quantity <= 3000; quantity++)
    await execute({ type: 'editItems', itemIds, set: { quantity } })
  await undo()
  await restartManager()
  expect(readFileSync(getPath('undo.jsonl'), 'utf8').split('\n').length).toBeLessThan(1010)
  await redo()
  for (let step = 0; step < 1000; step++) await undo()
  expect(manager.activeState!.getChildren('loot')).toMatchObject([{ quantity: 2000 }])
})

test('skips a corrupt line in history.jsonl and reads the other entries', async () => {
  for (const name of ['A', 'B', 'C']) await addItem(name)
  await restartManager(() =>
    writeFileSync(
      getPath('history.jsonl'),
      readFileSync(getPath('history.jsonl'), 'utf8').replace('"name":"B"', '"name":0'),
    ),
  )
  expect(await describeHistory()).toEqual(['do A', 'do C'])
  await importText(await exportText())
  expect([await getAlert(), await describeHistory()]).toEqual([null, ['do A', 'do C']])
})

test('a no-op command adds no undo step or history entry', async () => {
  expect(await execute({ type: 'deleteItems', itemIds: [] })).toBeNull()
  expect([(await getPayload())!.undo, await readHistory()]).toEqual([undefined, []])
})

test('discards log records that a crash left ahead of campaign.json', async () => {
  await addItem('A')
  await flushWrites()
  const before = readFileSync(getPath())
  await addItem('Lost')
  await restartManager(async () => {
    // A crash creates no closing backup.
    rmSync(getPath(`backups/${(await listTestBackups())[0]!.id}`), { recursive: true })
    writeFileSync(getPath(), before)
    for (const log of ['history.jsonl', 'undo.jsonl']) appendFileSync(getPath(log), '{"seq":3,"ki')
    writeFileSync(getPath('campaign.json.tmp-123abc'), '{"cut')
  })
  expect(await describeHistory()).toEqual(['do A'])
  await addItem('B')
  await restartManager()
  await undo()
  await undo()
  expect(await describeHistory()).toEqual(['do A', 'do B', 'undo B', 'undo A'])
  expect(readdirSync(getPath('.')).sort()).toEqual([
    'backups',
    'campaign.json',
    'history.jsonl',
    'undo.jsonl',
  ])
})

test('loads and reports an external edit with a byte-order mark and CRLF, and clears the undo stack', async () => {
  await addItem('A')
  await restartManager(() =>
    writeFileSync(
      getPath(),
      `\uFEFF${readFileSync(getPath(), 'utf8').replace('"A"', '"Épée"').replaceAll('\n', '\r\n')}`,
    ),
  )
  expect([getLootNames(), await getAlert(), (await getPayload())!.undo]).toEqual([
    ['Épée'],
    expect.objectContaining({ cause: 'whileClosed' }),
    undefined,
  ])
  await addItem('B')
  await restartManager()
  await undo()
  await expect(undo()).rejects.toThrow('There is nothing to undo.')
})
