import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import {
  addItem,
  describeHistory,
  flushWrites,
  getAlert,
  getLootNames,
  getPath,
  getPayload,
  listTestBackups,
  manager,
  restartManager,
  restoreTestBackup,
  setUpCampaignFixture,
} from '../testing/campaign-fixture'

setUpCampaignFixture()

test.each([
  ['empty', () => ''],
  ['null', () => 'null'],
  ['truncated', (text: string) => text.slice(0, 200)],
  ['invalid', (text: string) => text.replace('"quantity":1', '"quantity":"one"')],
  ['not UTF-8', (text: string) => Buffer.from(text.replace('Knight', 'Épée'), 'latin1')],
])('quarantines a file that is %s, and restores the latest valid backup', async (_, corrupt) => {
  await addItem('A')
  await restartManager()
  await addItem('B')
  let corruptBytes!: Buffer
  await restartManager(async () => {
    writeFileSync(getPath(), (corruptBytes = Buffer.from(corrupt(readFileSync(getPath(), 'utf8')))))
    writeFileSync(getPath(`backups/${(await listTestBackups())[0]!.id}/campaign.json`), '{')
  })
  const alert: any = await getAlert()
  expect(alert).toMatchObject({ kind: 'damaged', name: 'The Sunken Keep' })
  expect(readFileSync(getPath())).toEqual(corruptBytes)
  expect((await manager.listCampaigns()).value!.campaigns).toMatchObject([
    { name: 'The Sunken Keep', problem: alert.cause },
  ])

  await restoreTestBackup(alert.backup.id)
  expect([getLootNames(), await describeHistory()]).toEqual([['A'], ['do A']])
  expect(readFileSync(alert.keptAs)).toEqual(corruptBytes)
})

test('neither opening nor restoring modifies a file from a newer version', async () => {
  await restartManager(() => writeFileSync(getPath(), '{"formatVersion":9}'))
  expect(await getAlert()).toMatchObject({
    kind: 'refused',
    cause: expect.stringContaining('newer Haversack'),
  })
  await expect(restoreTestBackup((await listTestBackups())[0]!.id)).rejects.toThrow('newer Haversack')
  expect(readFileSync(getPath(), 'utf8')).toBe('{"formatVersion":9}')
})

test('backs up the original file before a repair, and reports the repair once', async () => {
  await restartManager(() =>
    writeFileSync(getPath(), readFileSync(getPath(), 'utf8').replace(/"parent":"[^"]+"/, '"parent":"gone"')),
  )
  expect(await getAlert()).toMatchObject({
    kind: 'repaired',
    repairs: [expect.stringContaining('Battleaxe')],
  })
  const original = (await listTestBackups()).find(({ reason }) => reason === 'beforeRepair')!
  expect(readFileSync(getPath(`backups/${original.id}/campaign.json`), 'utf8')).toContain('"gone"')
  await restartManager()
  expect(await getAlert()).toBeNull()
})

test('restoreBackup restores history, clears the undo stack, and backs up the replaced state', async () => {
  await addItem('A')
  vi.advanceTimersByTime(10 * 60_000)
  await addItem('B')
  await flushWrites()
  await restoreTestBackup((await listTestBackups()).find(({ reason }) => reason === 'play')!.id)
  expect([getLootNames(), await describeHistory(), (await getPayload())!.undo]).toEqual([
    ['A'],
    ['do A'],
    undefined,
  ])
  await addItem('C')
  await restoreTestBackup((await listTestBackups()).find(({ reason }) => reason === 'beforeRestore')!.id)
  expect([getLootNames(), await describeHistory()]).toEqual([
    ['A', 'B'],
    ['do A', 'do B'],
  ])
})

test('resumes an interrupted restore on load', async () => {
  await addItem('A')
  await restartManager(async () => writeFileSync(getPath('restoring'), (await listTestBackups()).at(-1)!.id))
  expect([getLootNames(), await describeHistory()]).toEqual([[], []])
})

test('preserves an external change as a separate campaign', async () => {
  await addItem('A')
  await flushWrites()
  writeFileSync(getPath(), readFileSync(getPath(), 'utf8').replace('"A"', '"Theirs"'))
  await addItem('Ours')
  await flushWrites()
  expect(readFileSync(getPath(), 'utf8')).toContain('Ours')
  const { copy }: any = await getAlert()
  expect(copy.name).toBe('The Sunken Keep (changed elsewhere)')
  await manager.openCampaign(copy.id)
  expect([getLootNames(), await describeHistory()]).toEqual([['Theirs'], ['do A']])
})

test('ignores a new modification time when the file content is unchanged', async () => {
  copyFileSync(getPath(), getPath('same'))
  copyFileSync(getPath('same'), getPath())
  await addItem('A')
  await flushWrites()
  expect(await getAlert()).toBeNull()
})

test('listBackups skips a backup whose about.json is not JSON', async () => {
  await flushWrites()
  const [backup] = await listTestBackups()
  writeFileSync(getPath(`backups/${backup!.id}/about.json`), '{')
  expect(await listTestBackups()).toEqual([])
})
