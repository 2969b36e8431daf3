import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { expect, test, vi } from 'vitest'
import { FORMAT_VERSION } from '#shared'
import {
  addItem,
  createTestCampaign,
  flushWrites,
  getAlert,
  getLootNames,
  getPath,
  listTestBackups,
  manager,
  redo,
  restartManager,
  restoreTestBackup,
  setUpCampaignFixture,
  undo,
} from '../testing/campaign-fixture'

setUpCampaignFixture()

const stash = { id: 'pile', kind: 'stash', name: 'Dropped on day 1', party: 'party', order: 'b00' }
const toJsonLines = (records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('')
const readStoredVersion = () => JSON.parse(readFileSync(getPath(), 'utf8')).formatVersion
const getStash = () => manager.activeState!.get('holders', stash.id)
const listMigrationBackups = async () =>
  (await listTestBackups()).filter(({ reason }) => reason === 'beforeMigration')

const campaign = createTestCampaign()
const FORMAT_1_TEXT = JSON.stringify({
  ...campaign,
  formatVersion: 1,
  seq: 1,
  holders: [...campaign.holders, stash],
})

/** Writes a format 1 campaign whose only undo step created `stash`. */
function writeFormat1Files() {
  const change = { edits: [{ table: 'holders', id: stash.id, after: stash }], events: [] }
  writeFileSync(getPath(), FORMAT_1_TEXT)
  writeFileSync(
    getPath('undo.jsonl'),
    toJsonLines([
      { seq: 1, kind: 'do', label: 'Run for it', change },
      { seq: 1, kind: 'saved', checksum: crc32(FORMAT_1_TEXT) },
    ]),
  )
}

test('migrates a format 1 campaign and its undo steps, after one backup of the original bytes', async () => {
  await restartManager(writeFormat1Files)
  await restartManager()
  expect(readStoredVersion()).toBe(FORMAT_VERSION)
  const backups = await listMigrationBackups()
  expect(backups.map(({ id }) => readFileSync(getPath(`backups/${id}/campaign.json`), 'utf8'))).toEqual([
    FORMAT_1_TEXT,
  ])
  await undo()
  expect(getStash()).toBeUndefined()
  await redo()
  expect(getStash()).toEqual({ ...stash, droppedOnDay: 1 })
  expect(await getAlert()).toBeNull()
})

test('repeats a migration that was interrupted before campaign.json was replaced', async () => {
  await restartManager(writeFormat1Files)
  await restartManager(() => writeFileSync(getPath(), FORMAT_1_TEXT))
  await undo()
  expect(getStash()).toBeUndefined()
  expect(await listMigrationBackups()).toHaveLength(1)
})

test('opens a format 1 campaign when the backup fails, and does not overwrite it until the backup succeeds', async () => {
  await restartManager(() => {
    writeFormat1Files()
    rmSync(getPath('backups'), { recursive: true })
    writeFileSync(getPath('backups'), '')
  })
  await addItem('A')
  expect((await manager.retrySave()).value?.state).toBe('failed')
  expect(readFileSync(getPath(), 'utf8')).toBe(FORMAT_1_TEXT)
  rmSync(getPath('backups'))
  expect((await manager.retrySave()).value?.state).toBe('saved')
  expect(await listMigrationBackups()).toHaveLength(1)
})

test('never prunes the pre-migration backup, and migrates it again on restore', async () => {
  await restartManager(writeFormat1Files)
  for (let index = 0; index < 12; index++) {
    await addItem(`Item ${index}`)
    vi.advanceTimersByTime(10 * 60_000)
    await flushWrites()
  }
  const [backup] = await listMigrationBackups()
  await restoreTestBackup(backup!.id)
  expect([getLootNames(), getStash()?.droppedOnDay]).toEqual([[], 1])
})

test('writes no `checksum` key for the current format, so that Haversack 1.0.0 checks the version', async () => {
  await addItem('A')
  await flushWrites()
  const undoLog = readFileSync(getPath('undo.jsonl'), 'utf8')
  expect(undoLog).toContain(`"crc32":${crc32(readFileSync(getPath()))}`)
  expect(undoLog).not.toContain('"checksum"')
})

test.each([
  [FORMAT_VERSION + 1, 'crc32', 'newer Haversack'],
  [FORMAT_VERSION + 1, 'checksum', 'newer Haversack'],
  [FORMAT_VERSION, 'checksum', '“spells” is not a known field'],
])('rejects an extra table at version %i although its %s is logged', async (formatVersion, key, cause) => {
  const text = JSON.stringify({ ...campaign, formatVersion, spells: [] })
  const undoLog = toJsonLines([{ seq: campaign.seq, kind: 'saved', [key]: crc32(text) }])
  const { error } = await restartManager(() => {
    writeFileSync(getPath(), text)
    writeFileSync(getPath('undo.jsonl'), undoLog)
    writeFileSync(getPath('campaign.json.tmp-123abc'), '')
  })
  expect(error?.message).toContain(cause)
  expect([readFileSync(getPath(), 'utf8'), readFileSync(getPath('undo.jsonl'), 'utf8')]).toEqual([
    text,
    undoLog,
  ])
  expect(readdirSync(getPath('.'))).toContain('campaign.json.tmp-123abc')
})
