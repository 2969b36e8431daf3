import assert from 'node:assert'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, vi } from 'vitest'
import { buildCampaign, type HistoryEntry, unwrapResult } from '#shared'
import { CampaignManager } from '../session/campaign-manager'
import type { Client } from '../session/events'
import { writeFileAtomic } from '../storage/atomic-write'
import { listBackups } from '../storage/backup-files'
import { serializeExport } from '../storage/snapshot'

export const TEST_CLIENT: Client = { id: 'test', role: 'gm' }

export const createTestCampaign = () =>
  buildCampaign('The Sunken Keep', 'party', [
    {
      type: 'addHolder',
      kind: 'character',
      profile: { name: 'Knight' },
      items: [{ name: 'Battleaxe', category: 'weapon', quantity: 1 }],
    },
  ])

let dataDirectory: string
export let manager: CampaignManager
export let campaignId: string

function getActiveCampaignId() {
  assert(manager.activeCampaignId, 'Expected an active campaign, but activeCampaignId is undefined.')
  return manager.activeCampaignId
}

/** Sets `campaignId`, which the other helpers use, to the id of the active campaign. */
export function trackActiveCampaign() {
  campaignId = getActiveCampaignId()
}

export const getPath = (name = 'campaign.json') => join(dataDirectory, 'campaigns', campaignId, name)
export const getLootNames = () => manager.activeState?.getChildren('loot').map(({ name }) => name)
export const getPayload = async () => unwrapResult(await manager.getCurrentCampaign())
export const getAlert = async () => unwrapResult(await manager.getStorageAlert())
export const listTestBackups = () => listBackups(getPath('.'))

export const execute = async (command: object) =>
  unwrapResult(await manager.executeCommand(TEST_CLIENT, campaignId, command))
export const undo = async () => unwrapResult(await manager.undo(TEST_CLIENT, campaignId))
export const redo = async () => unwrapResult(await manager.redo(TEST_CLIENT, campaignId))
export const addItem = (name: string, fields = {}) =>
  execute({ type: 'addItems', to: 'loot', items: [{ name, category: 'gear', quantity: 1, ...fields }] })
export const restoreTestBackup = async (backupId: string) =>
  unwrapResult(await manager.restoreBackup(campaignId, backupId))

/** Waits for pending saves and backups, as `listBackups` does before it lists. */
export const flushWrites = () => manager.listBackups(campaignId)

export async function readHistory(cursor: number | null = null): Promise<HistoryEntry[]> {
  const page = unwrapResult(await manager.getHistoryPage(getActiveCampaignId(), cursor))
  return page.earlier === null ? page.entries : [...(await readHistory(page.earlier)), ...page.entries]
}

/** Returns "<kind> <item name>" for each history entry. */
export const describeHistory = async () =>
  (await readHistory()).map(({ kind, events: [event] }) => {
    assert(event && 'thing' in event)
    return `${kind} ${event.thing.name}`
  })

/** Closes `manager`, runs `whileClosed`, and opens `campaignId` in a new manager. */
export async function restartManager(whileClosed?: () => unknown) {
  await manager.prepareToClose()
  await whileClosed?.()
  manager = new CampaignManager({ dataDirectory })
  return manager.openCampaign(campaignId)
}

export const exportText = async () => serializeExport(unwrapResult(await manager.getSnapshot(campaignId)))

export async function importText(text: string | (string | Buffer)[]) {
  const path = join(dataDirectory, 'in.haversack')
  await writeFileAtomic(path, [text].flat())
  await manager.openCampaignFile(path)
}

/** Gives each test in the calling file a new data directory with one active campaign. */
export function setUpCampaignFixture() {
  beforeEach(async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    dataDirectory = mkdtempSync(join(tmpdir(), 'haversack-'))
    manager = new CampaignManager({ dataDirectory })
    campaignId = unwrapResult(await manager.createCampaign(createTestCampaign()))
  })
  afterEach(async () => {
    vi.restoreAllMocks()
    await flushWrites()
    vi.useRealTimers()
    rmSync(dataDirectory, { recursive: true })
  })
}
