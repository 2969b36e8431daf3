import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { FORMAT_VERSION } from '#shared'
import { BoardPageObject } from '../page-objects/board'
import type { AppDriver } from '../support/app-driver'
import { expect, test } from '../support/fixture'
import { readFullHistory } from './helpers'

/** A data directory written by Haversack 1.0.0. Never edit it. */
const FIXTURE_DIRECTORY = join(import.meta.dirname, '../fixtures/format-1')
const KEEP_ID = 'fdc03b3057b0'
const EVERY_FEATURE_ID = 'f6b505e32d8c'
const TRASHED_ID = '9d3d8552c7e2'

const readFixture = (...segments: string[]) => readFileSync(join(FIXTURE_DIRECTORY, ...segments), 'utf8')

/** Returns the contents of every file under `directory`, by relative path. */
function readFiles(directory: string) {
  const paths = readdirSync(directory, { recursive: true, encoding: 'utf8' })
  const filePaths = paths.filter((path) => statSync(join(directory, path)).isFile())
  return Object.fromEntries(filePaths.map((path) => [path, readFileSync(join(directory, path), 'base64')]))
}

/** Asserts that the open campaign has the records, history and backups stored in the fixture for `id`. */
async function expectMigratedWithoutLoss(app: AppDriver, area: 'campaigns' | 'trash', id: string) {
  const originalText = readFixture(area, id, 'campaign.json')
  const expectedCampaign = { ...JSON.parse(originalText), formatVersion: FORMAT_VERSION, rollTables: [] }
  expect(await app.getCampaign()).toEqual(expectedCampaign)
  await app.waitForSave()
  expect(app.readSavedCampaign(id)).toEqual(expectedCampaign)

  const historyLines = readFixture(area, id, 'history.jsonl').split('\n').filter(Boolean)
  expect(await readFullHistory(app)).toEqual(historyLines.map((line) => JSON.parse(line)))

  const backups = (await app.invoke('listBackups', id)).value!
  const originalBackupIds = readdirSync(join(FIXTURE_DIRECTORY, area, id, 'backups'))
  expect(backups.map((backup) => backup.id)).toEqual(expect.arrayContaining(originalBackupIds))
  const migrationBackup = backups.find(({ reason }) => reason === 'beforeMigration')!
  expect(readFileSync(app.getCampaignPath(id, `backups/${migrationBackup.id}/campaign.json`), 'utf8')).toBe(
    originalText,
  )
  expect(await app.invoke('getStorageAlert')).toBeNull()
}

test.beforeEach(({ app }) => cpSync(FIXTURE_DIRECTORY, app.dataDirectory, { recursive: true }))

test('the last campaign of 1.0.0 opens with its loads, history, backups and undo stack', async ({ app }) => {
  let board = await BoardPageObject.attach(await app.start())
  await board.expectMeters({ Knight: '129 ', Wizard: '117 ', Thief: '158 ', Mule: '220 ' })
  await expectMigratedWithoutLoss(app, 'campaigns', KEEP_ID)

  await expect(board.getRow('Mule', 'Kite shield')).toBeVisible()
  await app.page.keyboard.press('ControlOrMeta+Z')
  await expect(board.getRow('Knight', 'Kite shield')).toBeVisible()

  board = await BoardPageObject.attach(await app.restart())
  await board.expectMeters({ Knight: '169 ', Mule: '180 ' })
  // The four remaining format 1 steps lead back to the state in the oldest backup.
  for (let step = 0; step < 4; step++) expect((await app.invoke('undo', KEEP_ID)).error).toBeUndefined()
  const oldestBackup = (await app.invoke('listBackups', KEEP_ID)).value!.at(-1)!
  const { items } = JSON.parse(readFixture('campaigns', KEEP_ID, 'backups', oldestBackup.id, 'campaign.json'))
  expect(new Set((await app.getCampaign()).items)).toEqual(new Set(items))
})

test('the second campaign, the trash and the backups of 1.0.0 all open', async ({ app }) => {
  await app.start()
  expect((await app.invoke('listCampaigns')).value).toMatchObject({
    campaigns: [{ contents: { name: 'The Sunken Keep' } }, { contents: { name: 'Every feature' } }],
    trash: [{ id: TRASHED_ID, contents: { name: 'The Derelict' } }],
  })
  await app.invoke('openCampaign', EVERY_FEATURE_ID)
  await expectMigratedWithoutLoss(app, 'campaigns', EVERY_FEATURE_ID)
  await app.invoke('restoreFromTrash', TRASHED_ID)
  await app.invoke('openCampaign', TRASHED_ID)
  await expectMigratedWithoutLoss(app, 'trash', TRASHED_ID)

  for (const backupId of readdirSync(join(FIXTURE_DIRECTORY, 'campaigns', KEEP_ID, 'backups'))) {
    expect((await app.invoke('restoreBackup', KEEP_ID, backupId)).error).toBeUndefined()
    const stored = JSON.parse(readFixture('campaigns', KEEP_ID, 'backups', backupId, 'campaign.json'))
    expect(await app.getCampaign()).toEqual({ ...stored, formatVersion: FORMAT_VERSION, rollTables: [] })
    expect(await readFullHistory(app)).toHaveLength(stored.seq)
  }
})

test('a campaign from a newer version is rejected unmodified although its checksum is logged', async ({
  app,
}) => {
  const campaign = JSON.parse(readFixture('campaigns', KEEP_ID, 'campaign.json'))
  const text = JSON.stringify({ ...campaign, formatVersion: FORMAT_VERSION + 1, spells: [{ id: 'light' }] })
  writeFileSync(app.getCampaignPath(KEEP_ID), text)
  const checkpoint = { seq: campaign.seq, kind: 'saved', crc32: crc32(text) }
  writeFileSync(app.getCampaignPath(KEEP_ID, 'undo.jsonl'), `${JSON.stringify(checkpoint)}\n`)
  const filesBefore = readFiles(app.getCampaignPath(KEEP_ID, '.'))

  const page = await app.start()
  await expect(page.getByRole('dialog')).toContainText('A newer Haversack wrote this file')
  expect(await app.invoke('getCurrentCampaign')).toBeNull()
  await app.quit()
  expect(readFiles(app.getCampaignPath(KEEP_ID, '.'))).toEqual(filesBefore)
})
