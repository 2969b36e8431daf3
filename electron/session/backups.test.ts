import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { unwrapResult } from '#shared'
import { selectBackupsToKeep } from '../storage/backup-retention'
import { removeOrphans, writeExportFile } from '../storage/orphans'
import {
  addItem,
  campaignId,
  describeHistory,
  exportText,
  flushWrites,
  getAlert,
  getLootNames,
  getPath,
  getPayload,
  importText,
  listTestBackups,
  manager,
  restartManager,
  restoreTestBackup,
  setUpCampaignFixture,
  trackActiveCampaign,
} from '../testing/campaign-fixture'
import { withDiskFault } from '../testing/disk-faults'

setUpCampaignFixture()

const DAY_MS = 86_400_000
const getLatestBackup = async () => (await listTestBackups())[0]!
const listBackupIds = async () => (await listTestBackups()).map(({ id }) => id)

/** Adds an item, and waits for the periodic backup. */
async function addItemAndBackUp(name: string) {
  await addItem(name)
  vi.advanceTimersByTime(10 * 60_000)
  await flushWrites()
}

test('the backups made before a restore and a repair survive 12 later backups', async () => {
  await restartManager(() =>
    writeFileSync(getPath(), readFileSync(getPath(), 'utf8').replace(/"parent":"[^"]+"/, '"parent":"gone"')),
  )
  await addItem('Only copy')
  await restoreTestBackup((await listBackupIds()).at(-1)!)
  for (let index = 0; index < 12; index++) await addItemAndBackUp(`Item ${index}`)
  const backups = await listTestBackups()
  expect(backups.map(({ reason }) => reason)).toContain('beforeRepair')
  await restoreTestBackup(backups.find(({ reason }) => reason === 'beforeRestore')!.id)
  expect(getLootNames()).toContain('Only copy')
})

test('restoring each of 10 backups in turn prunes none of them', async () => {
  for (let index = 0; index < 9; index++) await addItemAndBackUp(`Item ${index}`)
  const backupIds = await listBackupIds()
  for (const backupId of backupIds) await restoreTestBackup(backupId)
  await flushWrites()
  expect([backupIds.length, await listBackupIds()]).toEqual([10, expect.arrayContaining(backupIds)])
})

test.each([3650, -3650])(
  'a backup made with the clock off by %i days does not affect later ones',
  async (days) => {
    await flushWrites()
    const now = Date.now()
    const clock = vi.spyOn(Date, 'now').mockReturnValue(now + days * DAY_MS)
    await addItemAndBackUp('Wrong clock')
    expect((await getLatestBackup()).at).toBe(now + days * DAY_MS)
    for (let day = 1; day <= 13; day++) {
      clock.mockReturnValue(now + day * DAY_MS)
      await addItemAndBackUp(`Day ${day}`)
    }
    expect((await listTestBackups()).slice(0, 13).map(({ at }) => (at - now) / DAY_MS)).toEqual([
      13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
    ])
  },
)

test('backups dated 10 years ahead expire like any others', () => {
  let kept = [{ at: 3650 * DAY_MS, checksum: -1 }]
  for (let day = 0; day < 400; day++) {
    const backups = [{ at: day * DAY_MS, checksum: day }, ...kept]
    const selected = selectBackupsToKeep(backups)
    kept = backups.filter((backup) => selected.has(backup))
  }
  expect([kept.length, Math.max(...kept.map(({ at }) => at))]).toEqual([63, 399 * DAY_MS])
})

test.each([0, 1, 2])(
  'a backup that fails at write %i is reported, leaves nothing, and is retried',
  async (successCount) => {
    await flushWrites()
    const directoryNames = readdirSync(getPath('backups'))
    await withDiskFault({ kind: 'full', pathPattern: /backups/, successCount }, () => addItemAndBackUp('A'))
    expect(manager.saveStatus).toEqual({ state: 'saved', backupFailure: 'The disk is full.' })
    expect(readdirSync(getPath('backups'))).toEqual(directoryNames)
    vi.advanceTimersByTime(60_000)
    await flushWrites()
    expect([manager.saveStatus, (await getLatestBackup()).stacks]).toEqual([{ state: 'saved' }, 2])
  },
)

test('partial backups are deleted, and a whole one without about.json is listed again', async () => {
  await addItemAndBackUp('A')
  const { id, at } = await getLatestBackup()
  rmSync(getPath(`backups/${id}/about.json`))
  const partialPaths = ['2020-01-01T00-00-00-000Z', `${id}.partial`].map((name) => getPath(`backups/${name}`))
  for (const path of partialPaths) {
    mkdirSync(path)
    writeFileSync(join(path, 'campaign.json'), '{}')
  }
  await restartManager()
  expect(partialPaths.filter(existsSync)).toEqual([])
  expect(await listTestBackups()).toContainEqual(expect.objectContaining({ id, at, reason: 'found' }))
})

test.each([0, 1, 2, 3, 4, 5])(
  'a restore refused at write %i changes nothing, even after a restart',
  async (successCount) => {
    await addItem('A')
    await flushWrites()
    const listFiles = () =>
      readdirSync(getPath('.'), { recursive: true }).filter((name) => !name.includes('.tmp-'))
    const fileNames = listFiles()
    const { id } = await getLatestBackup()
    const { error } = await withDiskFault({ kind: 'full', successCount }, () =>
      manager.restoreBackup(campaignId, id),
    )
    expect([error?.message, listFiles()]).toEqual([
      'The backup was not restored. The disk is full.',
      fileNames,
    ])
    await restartManager()
    expect([getLootNames(), await describeHistory(), (await getPayload())!.undo]).toEqual([
      ['A'],
      ['do A'],
      expect.stringContaining('A'),
    ])
  },
)

test('removeOrphans deletes killed duplicates and exports, and keeps a campaign that lost its file', async () => {
  await addItem('A')
  await flushWrites()
  const dataDirectory = getPath('../..')
  await withDiskFault({ kind: 'killed', successCount: 2 }, () => manager.duplicateCampaign(campaignId))
  const format1Orphan = getPath('../aaaaaaaaaaaa')
  mkdirSync(format1Orphan)
  writeFileSync(join(format1Orphan, 'undo.jsonl'), '{"seq":1,"kind":"saved"}\n')
  // The fault keeps the marker. The temporary file is then recreated, as it was during the export.
  await withDiskFault({ kind: 'killed', successCount: 1 }, () =>
    writeExportFile(dataDirectory, join(dataDirectory, 'out.haversack'), ['{}']),
  )
  writeFileSync(readFileSync(join(dataDirectory, 'exporting'), 'utf8'), '{')
  rmSync(getPath())
  rmSync(getPath('backups'), { recursive: true })
  expect(readdirSync(getPath('..'))).toHaveLength(3)

  await removeOrphans(dataDirectory)
  expect([readdirSync(dataDirectory), readdirSync(getPath('..'))]).toEqual([
    ['campaigns', 'out.haversack'],
    [campaignId],
  ])
})

const overwriteHistory = (transform: (bytes: Buffer) => Buffer) => () =>
  writeFileSync(getPath('history.jsonl'), transform(readFileSync(getPath('history.jsonl'))))

test.each([
  ['missing', () => rmSync(getPath('history.jsonl')), 3],
  ['empty', () => truncateSync(getPath('history.jsonl')), 3],
  ['zeroed', overwriteHistory((bytes) => bytes.fill(0)), 3],
  ['zeroed at its start', overwriteHistory((bytes) => bytes.fill(0, 0, 20)), 1],
  ['truncated', overwriteHistory((bytes) => bytes.subarray(0, -20)), 1],
])('a history that is %s is rebuilt from a backup, and reported once', async (_, damage, recoveredCount) => {
  for (const name of 'ABC') await addItem(name)
  await restartManager(damage)
  expect(await getAlert()).toMatchObject({ kind: 'historyDamaged', recoveredCount, lostCount: 0 })
  await addItem('D')
  await restartManager()
  expect([await getAlert(), await describeHistory()]).toEqual([null, ['do A', 'do B', 'do C', 'do D']])
})

test('a missing history is rebuilt in memory on a full disk, and saved later', async () => {
  await addItem('A')
  await restartManager()
  await flushWrites()
  await withDiskFault({ kind: 'full' }, () => restartManager(() => rmSync(getPath('history.jsonl'))))
  await addItem('B')
  await restartManager()
  expect([await getAlert(), await describeHistory()]).toEqual([null, ['do A', 'do B']])
})

test('entries that are in no backup are reported as lost, once', async () => {
  await addItemAndBackUp('A')
  await addItem('B')
  await restartManager(async () => {
    rmSync(getPath(`backups/${(await getLatestBackup()).id}`), { recursive: true })
    truncateSync(getPath('history.jsonl'))
  })
  expect(await getAlert()).toMatchObject({ recoveredCount: 1, lostCount: 1 })
  await restartManager()
  expect([await getAlert(), await describeHistory()]).toEqual([null, ['do A']])
})

test('the export of a closed campaign includes the history that only a backup has', async () => {
  await addItem('A')
  await manager.openCampaign(unwrapResult(await manager.duplicateCampaign(campaignId)))
  rmSync(getPath('history.jsonl'))
  expect(JSON.parse((await exportText()).join('')).history).toHaveLength(1)
})

test('a campaign imported without its history is not reported as damaged', async () => {
  await addItem('A')
  await flushWrites()
  await importText(readFileSync(getPath(), 'utf8'))
  trackActiveCampaign()
  await restartManager()
  expect([await getAlert(), await describeHistory()]).toEqual([null, []])
})

test.each([
  ['truncated', (path: string) => truncateSync(path, 30)],
  ['empty', (path: string) => truncateSync(path)],
  ['missing', (path: string) => rmSync(path)],
])(
  'a backup whose history archive is %s is restored with the history from another copy',
  async (_, damage) => {
    await addItemAndBackUp('A')
    const { id } = await getLatestBackup()
    await addItem('B')
    damage(getPath(`backups/${id}/history.jsonl.gz`))
    await restoreTestBackup(id)
    expect([getLootNames(), await describeHistory(), await getAlert()]).toEqual([['A'], ['do A'], null])
  },
)

test('a truncated archive with no other copy is reported, and takes no entry from a later history', async () => {
  await addItem('A')
  await flushWrites()
  await restoreTestBackup((await getLatestBackup()).id)
  await addItem('Other')
  const { id } = (await listTestBackups()).find(({ reason }) => reason === 'beforeRestore')!
  truncateSync(getPath(`backups/${id}/history.jsonl.gz`), 30)
  await restoreTestBackup(id)
  expect([getLootNames(), await describeHistory()]).toEqual([['A'], []])
  expect(await getAlert()).toMatchObject({ kind: 'historyDamaged', lostCount: 1 })
})

test.each(['campaign.json', 'history.jsonl.gz'])(
  'the latest backup is made again if its %s is emptied',
  async (name) => {
    await addItemAndBackUp('A')
    const emptied = await getLatestBackup()
    await restartManager(() => truncateSync(getPath(`backups/${emptied.id}/${name}`)))
    expect(unwrapResult(await flushWrites()).slice(0, 2)).toMatchObject([
      { checksum: emptied.checksum, isDamaged: false },
      { id: emptied.id, isDamaged: name === 'campaign.json' },
    ])
  },
)
