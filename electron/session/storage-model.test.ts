import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { type Campaign, type StorageAlert, unwrapResult } from '#shared'
import { createTestCampaign, TEST_CLIENT } from '../testing/campaign-fixture'
import { withDiskFault } from '../testing/disk-faults'
import { CampaignManager } from './campaign-manager'

const SEED_COUNT = Number(process.env.STORAGE_SEEDS ?? 6)
const STEP_COUNT = 40
const DAY_MS = 86_400_000

let dataDirectory: string
let manager: CampaignManager
let campaignId: string
/** The model: the edits in the open campaign, oldest first. Each edit adds one uniquely named item. */
let expectedEdits: string[]
/** The `formatState` of every state that was replaced, and must remain recoverable. */
let promisedStates: Set<string>
/** The edits whose history entries were reported as lost. */
let lostEntries: Set<string>
let uniqueNumber: number

const getPath = (name = 'campaign.json') => join(dataDirectory, 'campaigns', campaignId, name)
const readCampaign = (path = getPath()): Campaign => JSON.parse(readFileSync(path, 'utf8'))
const getOpenCampaign = () => manager.activeState!.toCampaign(0)
const listEdits = ({ items }: Campaign) =>
  items.flatMap(({ name }) => (name.startsWith('Edit') ? name : [])).sort()
/** Other programs change the day, so that their versions are distinct. */
const formatState = (campaign: Campaign) => `day ${campaign.settings.day}: ${listEdits(campaign)}`
const listRestorableBackups = async (id = campaignId) =>
  unwrapResult(await manager.listBackups(id)).filter(({ isDamaged }) => !isDamaged)
const selectElement = <T>(elements: T[], randomNumber: number) => elements[randomNumber % elements.length]!

async function addEdit() {
  const name = `Edit ${String(++uniqueNumber).padStart(4, '0')}`
  vi.setSystemTime(Date.now() + 1000)
  const items = [{ name, category: 'gear', quantity: 1 }]
  unwrapResult(await manager.executeCommand(TEST_CLIENT, campaignId, { type: 'addItems', to: 'loot', items }))
  expectedEdits.push(name)
}

const flushWrites = () => manager.listBackups(campaignId)

async function runPeriodicBackup() {
  await flushWrites()
  vi.advanceTimersByTime(10 * 60_000)
  await flushWrites()
}

/** Abandons `manager` with its timers, as a kill does, and starts another. */
async function startManager() {
  const now = Date.now()
  vi.clearAllTimers()
  vi.setSystemTime(now + 1000)
  manager = new CampaignManager({ dataDirectory })
  await manager.openInitialCampaign(undefined, campaignId)
}

/** Quits if `randomNumber` is even, and otherwise kills the app after its last save. */
const stopManager = (randomNumber: number) => (randomNumber % 2 ? flushWrites() : manager.prepareToClose())

async function takeAlerts() {
  const alerts: StorageAlert[] = []
  for (
    let alert;
    (alert = unwrapResult(await manager.getStorageAlert()));
    await manager.dismissStorageAlert()
  )
    alerts.push(alert)
  return alerts
}

const expectAlert = async (kind: StorageAlert['kind']) =>
  expect((await takeAlerts()).map((alert) => alert.kind)).toContain(kind)

async function readLoggedEdits() {
  const { entries } = unwrapResult(await manager.getHistoryPage(manager.activeCampaignId!, null))
  return entries.map(({ events: [event] }: any) => event.thing.name as string)
}

async function selectBackup(randomNumber: number) {
  const { id } = selectElement(await listRestorableBackups(), randomNumber)
  return { id, edits: listEdits(readCampaign(getPath(`backups/${id}/campaign.json`))) }
}

function writeExternalVersion() {
  const campaign = readCampaign()
  campaign.settings.day = ++uniqueNumber + 1
  writeFileSync(getPath(), JSON.stringify(campaign))
  return formatState(campaign)
}

/** Each step acts on the app or its files, updates the model, and consumes the alerts that it must cause. */
const STEPS: Record<string, (randomNumber: number) => Promise<unknown>> = {
  async edit() {
    await addEdit()
    await flushWrites()
  },
  async play(randomNumber) {
    for (let index = 0; index <= randomNumber % 12; index++) {
      await addEdit()
      await runPeriodicBackup()
    }
  },
  async restart(randomNumber) {
    await stopManager(randomNumber)
    await startManager()
  },
  async changeClock(randomNumber) {
    vi.setSystemTime(Date.now() + selectElement([1, 8, -2, 3650, -3650], randomNumber) * DAY_MS)
  },
  async restore(randomNumber) {
    const backup = await selectBackup(randomNumber)
    promisedStates.add(formatState(getOpenCampaign()))
    unwrapResult(await manager.restoreBackup(campaignId, backup.id))
    expectedEdits = backup.edits
  },
  async restoreOnFullDisk(randomNumber) {
    const backup = await selectBackup(randomNumber)
    const replacedState = formatState(getOpenCampaign())
    const { error } = await withDiskFault({ kind: 'full', successCount: randomNumber % 9 }, () =>
      manager.restoreBackup(campaignId, backup.id),
    )
    if (!error) {
      promisedStates.add(replacedState)
      expectedEdits = backup.edits
    }
    await STEPS.restart!(randomNumber)
  },
  async killDuringRestore(randomNumber) {
    const backup = await selectBackup(randomNumber)
    const replacedState = formatState(getOpenCampaign())
    await withDiskFault({ kind: 'killed', successCount: randomNumber % 12 }, () =>
      manager.restoreBackup(campaignId, backup.id),
    )
    await startManager()
    if (formatState(getOpenCampaign()) === replacedState) return
    promisedStates.add(replacedState)
    expectedEdits = backup.edits
  },
  async playOnFullDisk(randomNumber) {
    await withDiskFault({ kind: 'full', successCount: randomNumber % 6 }, async () => {
      await addEdit()
      await runPeriodicBackup()
    })
    expect(manager.saveStatus.backupFailure).toBe('The disk is full.')
    expect(unwrapResult(await manager.retrySave())).toEqual({ state: 'saved' })
  },
  async killDuringWrite(randomNumber) {
    await withDiskFault({ kind: 'killed', successCount: randomNumber % 12 }, async () => {
      await addEdit()
      await runPeriodicBackup()
      await manager.duplicateCampaign(campaignId)
    })
    const wasSaved = manager.saveStatus.state === 'saved'
    await startManager()
    if (!wasSaved && listEdits(getOpenCampaign()).length < expectedEdits.length) expectedEdits.pop()
  },
  async replaceFileWhileOpen(randomNumber) {
    promisedStates.add(writeExternalVersion())
    await (randomNumber % 2 ? STEPS.edit! : STEPS.restore!)(randomNumber >> 1)
    await expectAlert('changedOutside')
  },
  async replaceFileWhileClosed() {
    await manager.prepareToClose()
    promisedStates.add(formatState(getOpenCampaign()))
    writeExternalVersion()
    await startManager()
    await expectAlert('changedOutside')
  },
  async putBackOldFile(randomNumber) {
    const oldBytes = readFileSync(getPath())
    const oldEdits = [...expectedEdits]
    for (let index = 0; index < 2 + (randomNumber % 3); index++) await STEPS.edit!(0)
    await stopManager(randomNumber)
    promisedStates.add(formatState(getOpenCampaign()))
    writeFileSync(getPath(), oldBytes)
    await startManager()
    await expectAlert('changedOutside')
    expectedEdits = oldEdits
  },
  async breakReference() {
    await manager.prepareToClose()
    const campaign = readCampaign()
    campaign.items[0]!.parent = `missing${++uniqueNumber}`
    writeFileSync(getPath(), JSON.stringify(campaign))
    promisedStates.add(formatState(campaign))
    await startManager()
    await expectAlert('repaired')
  },
  async truncateCampaign() {
    await manager.prepareToClose()
    truncateSync(getPath(), 100)
    await startManager()
    const [alert]: any[] = await takeAlerts()
    unwrapResult(await manager.restoreBackup(campaignId, alert.backup.id))
  },
  async damageHistory(randomNumber) {
    await STEPS.edit!(0)
    await stopManager(randomNumber)
    const path = getPath('history.jsonl')
    const { size } = statSync(path)
    selectElement(
      [
        () => rmSync(path),
        () => truncateSync(path),
        () => truncateSync(path, size >> 1),
        () => writeFileSync(path, Buffer.alloc(size)),
      ],
      randomNumber >> 1,
    )()
    const [latestBackup] = await listRestorableBackups()
    const backedUpEdits = listEdits(readCampaign(getPath(`backups/${latestBackup!.id}/campaign.json`)))
    await startManager()
    await expectAlert('historyDamaged')
    const loggedEdits = await readLoggedEdits()
    for (const name of expectedEdits)
      if (!backedUpEdits.includes(name) && !loggedEdits.includes(name)) lostEntries.add(name)
  },
  async damageLatestBackup(randomNumber) {
    await addEdit()
    await manager.prepareToClose()
    const [latestBackup] = await listRestorableBackups()
    const fileName = selectElement(['campaign.json', 'history.jsonl.gz', 'about.json'], randomNumber)
    truncateSync(getPath(`backups/${latestBackup!.id}/${fileName}`), randomNumber % 2 ? 30 : 0)
    await startManager()
  },
}

async function expectOpenCampaign(edits: string[]) {
  expect(listEdits(getOpenCampaign())).toEqual(edits)
  const isKept = (name: string) => !lostEntries.has(name)
  expect((await readLoggedEdits()).filter(isKept)).toEqual(edits.filter(isKept))
}

/** Gets each promised state back as the GM would: by opening a campaign or restoring a backup. */
async function expectPromisedStates() {
  const locations = new Map<string, { id: string; backupId?: string }>()
  for (const { id } of unwrapResult(await manager.listCampaigns()).campaigns) {
    const directory = join(dataDirectory, 'campaigns', id)
    for (const { id: backupId } of await listRestorableBackups(id)) {
      const state = formatState(readCampaign(join(directory, 'backups', backupId, 'campaign.json')))
      locations.set(state, { id, backupId })
    }
    if (id !== campaignId) locations.set(formatState(readCampaign(join(directory, 'campaign.json'))), { id })
  }
  expect([...promisedStates].filter((state) => !locations.has(state))).toEqual([])
  for (const state of promisedStates) {
    const { id, backupId } = locations.get(state)!
    unwrapResult<unknown>(await (backupId ? manager.restoreBackup(id, backupId) : manager.openCampaign(id)))
    expect(formatState(getOpenCampaign())).toBe(state)
    await expectOpenCampaign(listEdits(getOpenCampaign()))
  }
}

afterEach(async () => {
  await flushWrites()
  vi.useRealTimers()
  rmSync(dataDirectory, { recursive: true })
})

test.each(Array.from({ length: SEED_COUNT }, (_, index) => index + 1))(
  'every promised state is recoverable after random edits, restores and faults (seed %i)',
  async (seed) => {
    vi.useFakeTimers({
      now: Date.UTC(2100, 0),
      toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
    })
    dataDirectory = mkdtempSync(join(tmpdir(), 'haversack-'))
    manager = new CampaignManager({ dataDirectory })
    campaignId = unwrapResult(await manager.createCampaign(createTestCampaign()))
    expectedEdits = []
    promisedStates = new Set()
    lostEntries = new Set()
    uniqueNumber = 0

    const stepArbitrary = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(9999))
    const steps = fc.sample(fc.noBias(stepArbitrary), { seed, numRuns: STEP_COUNT })
    for (const [index, [name, randomNumber]] of steps.entries()) {
      try {
        await STEPS[name]!(randomNumber)
        await flushWrites()
        await expectOpenCampaign(expectedEdits)
        // Restoring the backup made before a repair repeats the repair.
        const alerts = (await takeAlerts()).filter(
          ({ kind }) => kind !== 'repaired' || !/restore/i.test(name),
        )
        expect([alerts, manager.saveStatus]).toEqual([[], { state: 'saved' }])
      } catch (error) {
        ;(error as Error).message +=
          `\nLast steps: ${steps.slice(Math.max(0, index - 4), index + 1).join(' ')}`
        throw error
      }
    }
    // Displaces every recent backup.
    await STEPS.play!(11)
    const paths = readdirSync(dataDirectory, { recursive: true }) as string[]
    expect(paths.filter((path) => /\.partial|\.tmp-|restoring/.test(path))).toEqual([])
    await expectPromisedStates()
  },
)
