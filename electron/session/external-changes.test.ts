import { appendFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { unwrapResult } from '#shared'
import {
  addItem,
  campaignId,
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
  restartManager,
  restoreTestBackup,
  setUpCampaignFixture,
  trackActiveCampaign,
  undo,
} from '../testing/campaign-fixture'

setUpCampaignFixture()

const FILE_NAMES = ['campaign.json', 'history.jsonl', 'undo.jsonl']
type Files = Record<string, Buffer>

async function addAndSave(...names: string[]) {
  for (const name of names) {
    await addItem(name)
    await flushWrites()
  }
}

const readFiles = (names = FILE_NAMES): Files =>
  Object.fromEntries(names.map((name) => [name, readFileSync(getPath(name))]))

function overwriteFiles(files: Files) {
  for (const [name, bytes] of Object.entries(files)) writeFileSync(getPath(name), bytes)
}

function replaceFiles(files: Files) {
  for (const [name, bytes] of Object.entries(files)) {
    writeFileSync(getPath('incoming'), bytes)
    renameSync(getPath('incoming'), getPath(name))
  }
}

/** Returns the files of a duplicate after adding `names` to it, as another computer would write them. */
async function createRemoteFiles(...names: string[]) {
  const localId = campaignId
  await manager.openCampaign(unwrapResult(await manager.duplicateCampaign(localId)))
  trackActiveCampaign()
  await addAndSave(...names)
  const files = readFiles()
  await manager.openCampaign(localId)
  trackActiveCampaign()
  return files
}

async function expectVersion(names: string[]) {
  expect([getLootNames(), await describeHistory()]).toEqual([names, names.map((name) => `do ${name}`)])
}

async function expectOtherVersion(alert: any, names: string[]) {
  unwrapResult(await manager.openCampaign(alert.copy.id))
  await expectVersion(names)
}

async function takeAlert() {
  const alert = await getAlert()
  await manager.dismissStorageAlert()
  return alert as any
}

const getCampaignCount = async () => unwrapResult(await manager.listCampaigns()).campaigns.length

describe('files replaced while the campaign is closed', () => {
  test.each([[['campaign.json']], [FILE_NAMES]])(
    'reports older %j once, and keeps both versions',
    async (names) => {
      await addAndSave('A')
      const olderFiles = readFiles(names)
      await addAndSave('B', 'C')
      await restartManager(() => overwriteFiles(olderFiles))
      const alert = await takeAlert()
      expect(alert).toMatchObject({ cause: 'olderFile', current: { stacks: 2 }, copy: { stacks: 4 } })
      await expectVersion(['A'])
      await restartManager()
      expect([await getAlert(), await getCampaignCount()]).toEqual([null, 2])
      await expectOtherVersion(alert, ['A', 'B', 'C'])
    },
  )

  test('rebuilds the later version from the logs if no backup has it', async () => {
    await addAndSave('A')
    const olderFiles = readFiles(['campaign.json'])
    await addAndSave('B', 'C', 'D')
    await undo()
    await restartManager(() => {
      rmSync(getPath('backups'), { recursive: true })
      overwriteFiles(olderFiles)
    })
    await manager.openCampaign((await takeAlert()).copy.id)
    expect([getLootNames(), (await describeHistory()).at(-1)]).toEqual([['A', 'B', 'C'], 'undo D'])
  })

  test('keeps the local version if the replacement has a higher seq but diverged', async () => {
    await addAndSave('A')
    const remoteFiles = await createRemoteFiles('X', 'Y', 'Z')
    await addAndSave('B')
    await restartManager(() => replaceFiles(remoteFiles))
    const alert = await takeAlert()
    expect(alert.cause).toBe('whileClosed')
    await expectVersion(['A', 'X', 'Y', 'Z'])
    await expectOtherVersion(alert, ['A', 'B'])
  })

  test('does not report a replacement that continues the local version', async () => {
    await addAndSave('A')
    const remoteFiles = await createRemoteFiles('X')
    await restartManager(() => replaceFiles(remoteFiles))
    expect(await getAlert()).toBeNull()
    await expectVersion(['A', 'X'])
  })

  test('does not report a restored backup', async () => {
    await addAndSave('A', 'B', 'C')
    await restartManager()
    await restoreTestBackup((await listTestBackups()).at(-1)!.id)
    await restartManager()
    expect([await getAlert(), await getCampaignCount()]).toEqual([null, 1])
  })
})

describe('files replaced while the campaign is open', () => {
  test.each([
    ['renaming', replaceFiles],
    ['overwriting', overwriteFiles],
  ])('keeps both histories and local undo after %s all three files', async (_, writeFiles) => {
    const remoteFiles = await createRemoteFiles('X', 'Y', 'Z', 'W')
    await addAndSave('A', 'B')
    await restartManager()
    await addAndSave('C')
    writeFiles(remoteFiles)
    await expectVersion(['A', 'B', 'C'])
    await addAndSave('D')
    const alert = await takeAlert()
    expect([alert.cause, await getAlert()]).toEqual(['whileOpen', null])

    await restartManager()
    expect(await getAlert()).toBeNull()
    await expectVersion(['A', 'B', 'C', 'D'])
    for (let count = 0; count < 4; count++) await undo()
    expect([getLootNames(), (await getPayload())!.undo]).toEqual([[], undefined])
    await expectOtherVersion(alert, ['X', 'Y', 'Z', 'W'])
  })

  test('pairs a history with the campaign file that arrives after it', async () => {
    const remoteFiles = await createRemoteFiles('X', 'Y')
    await addAndSave('A')
    replaceFiles({ 'history.jsonl': remoteFiles['history.jsonl']! })
    await addAndSave('B')
    expect(readFileSync((await takeAlert()).keptAs)).toEqual(remoteFiles['history.jsonl'])
    replaceFiles({ 'campaign.json': remoteFiles['campaign.json']! })
    await addAndSave('C')
    await expectVersion(['A', 'B', 'C'])
    await expectOtherVersion(await takeAlert(), ['X', 'Y'])
  })

  test('keeps both versions if no edit follows the replacement', async () => {
    const remoteFiles = await createRemoteFiles('X', 'Y', 'Z')
    await addAndSave('A', 'B')
    replaceFiles(remoteFiles)
    await restartManager()
    await expectVersion(['X', 'Y', 'Z'])
    await expectOtherVersion(await takeAlert(), ['A', 'B'])
  })

  test.each([
    ['deleted', () => rmSync(getPath('history.jsonl'))],
    ['appended to', () => appendFileSync(getPath('history.jsonl'), '{"seq":2}\n')],
  ])('reports and rewrites a history that is %s', async (_, changeFile) => {
    await addAndSave('A')
    changeFile()
    await addAndSave('B')
    expect(await getAlert()).toMatchObject({ cause: 'whileOpen' })
    await restartManager()
    await expectVersion(['A', 'B'])
  })
})

test.each([
  ' (Laptop’s conflicted copy 2027-01-08)',
  '.sync-conflict-20270108-101500-ABCDEFG',
  '-LAPTOP',
  ' 2',
])('reports the conflict copy "campaign%s.json" once, and leaves it on disk', async (suffix) => {
  const remoteFiles = await createRemoteFiles('X')
  writeFileSync(getPath(`campaign${suffix}.json`), remoteFiles['campaign.json']!)
  writeFileSync(getPath(`history${suffix}.jsonl`), remoteFiles['history.jsonl']!)
  await addAndSave('A')
  const alert = await takeAlert()
  expect(alert).toMatchObject({ cause: 'conflictCopy', fileName: `campaign${suffix}.json` })
  await restartManager()
  expect([await getAlert(), existsSync(getPath(alert.fileName))]).toEqual([null, true])
  await expectOtherVersion(alert, ['X'])
})

test('reopening an export asks only once its campaign differs from it', async () => {
  await addAndSave('A')
  const text = await exportText()
  await importText(text)
  trackActiveCampaign()
  await importText(text)
  expect([await getAlert(), await getCampaignCount()]).toEqual([null, 2])

  await execute({ type: 'deleteItems', itemIds: [manager.activeState!.getChildren('loot')[0]!.id] })
  await importText(text)
  expect(await getAlert()).toMatchObject({
    kind: 'reopened',
    file: { stacks: 2 },
    existing: { id: campaignId, stacks: 1 },
  })
  await manager.dismissStorageAlert()
  await manager.importReopenedFile()
  await expectVersion(['A'])
  await importText(text)
  expect([await getAlert(), await getCampaignCount()]).toEqual([null, 3])
})
