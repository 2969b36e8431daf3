import { rmSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { CampaignState, LIMITS } from '#shared'
import { CampaignAdapter } from '../storage/campaign-adapter'
import {
  addItem,
  campaignId,
  createTestCampaign,
  exportText,
  getAlert,
  getLootNames,
  getPath,
  importText,
  manager,
  readHistory,
  restartManager,
  setUpCampaignFixture,
  TEST_CLIENT,
  trackActiveCampaign,
} from '../testing/campaign-fixture'

setUpCampaignFixture()

test('duplicating, renaming and trashing a copy preserve its history and the original campaign', async () => {
  await addItem('A')
  const copyId = (await manager.duplicateCampaign(campaignId)).value!
  await manager.renameCampaign(TEST_CLIENT, copyId, '../CON')
  await manager.trashCampaign(copyId)
  expect((await manager.listCampaigns()).value!.trash).toMatchObject([{ id: copyId, name: '../CON' }])
  expect((await manager.listCampaigns()).value!.campaigns).toMatchObject([{ id: campaignId }])
  await manager.restoreFromTrash(copyId)
  await manager.openCampaign(copyId)
  expect([getLootNames(), (await readHistory()).length]).toEqual([['A'], 2])
})

test('100,000 history entries round-trip through import and export', async () => {
  const events = [{ type: 'note', text: 'The door was trapped.' }]
  const entries = Array.from({ length: 100_000 }, (_, index) => ({
    seq: index + 1,
    at: index,
    day: 1,
    kind: 'do',
    events,
    wealth: {},
  }))
  await importText(JSON.stringify({ ...createTestCampaign(), seq: entries.length, history: entries }))
  trackActiveCampaign()
  await addItem('A')
  const exported = await exportText()
  expect(exported.join('')).not.toContain('"edits"')

  await importText(exported)
  const reopenedId = manager.activeCampaignId
  expect(reopenedId).not.toBe(campaignId)
  const loadedEntries = await readHistory()
  expect(JSON.stringify(loadedEntries.slice(0, -1))).toBe(JSON.stringify(entries))
  expect(loadedEntries.at(-1)).toMatchObject({ seq: 100_001 })

  await manager.openCampaign(campaignId)
  await importText(exported)
  expect(manager.activeCampaignId).toBe(reopenedId)
})

test('rejects a command or an import that exceeds LIMITS.fileBytes', async () => {
  const notes = 'é'.repeat(LIMITS.notes)
  const campaign = createTestCampaign()
  const stack = { ...campaign.items.at(-1)!, parent: 'loot', notes }
  const createCampaignText = (count: number) =>
    JSON.stringify({
      ...campaign,
      items: Array.from({ length: count }, (_, index) => ({ ...stack, id: `n${index}` })),
    })
  const limitMessage = 'A campaign file holds at most 50 MB, history aside.'
  await importText(createCampaignText(5000))
  expect(await getAlert()).toMatchObject({ kind: 'refused', cause: limitMessage })

  await importText(createCampaignText(4930))
  trackActiveCampaign()
  let addedCount = 0
  await expect(async () => {
    for (; addedCount < 100; addedCount++) await addItem(`Book ${addedCount}`, { notes })
  }).rejects.toThrow(limitMessage)
  expect(addedCount).toBeGreaterThan(0)
  await restartManager(() => rmSync(getPath('undo.jsonl')))
  expect(manager.activeState!.getCount('items')).toBe(4930 + addedCount)
})

test('runs operations in call order when the caller does not await them', async () => {
  const command = { type: 'addNote', text: 'A note.' }
  const [before, , after] = await Promise.all([
    manager.executeCommand(TEST_CLIENT, campaignId, command),
    manager.createCampaign(createTestCampaign()),
    manager.executeCommand(TEST_CLIENT, campaignId, command),
  ])
  expect(before.value).toBe(1)
  expect(after.error?.code).toBe('closed')
})

test('publishes each change with the client that requested it', async () => {
  const published: string[] = []
  manager.events.on('campaignChanged', ({ kind }, client) => published.push(`change ${kind} ${client.id}`))
  manager.events.on('historyAppended', ({ entry }, client) =>
    published.push(`entry ${entry.kind} ${client.id}`),
  )
  await addItem('A')
  await manager.undo({ ...TEST_CLIENT, id: 'other' }, campaignId)
  expect(published).toEqual(['change do test', 'entry do test', 'change undo other', 'entry undo other'])
})

test('returns an error with an errno as a file error, without logging it', async () => {
  const logError = vi.spyOn(console, 'error')
  expect((await manager.deleteCampaign(campaignId)).error).toEqual({
    code: 'file',
    message: 'The file or its folder is no longer there.',
  })
  expect(logError).not.toHaveBeenCalled()
})

test('logs a TypeError in a command once, rejects that request, and runs the next one', async () => {
  const logError = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const error = new TypeError('Injected by the test.')
  vi.spyOn(CampaignState.prototype, 'getChildren').mockImplementationOnce(() => {
    throw error
  })
  await expect(addItem('A')).rejects.toBe(error)
  expect(logError.mock.calls).toEqual([['[haversack] Internal error:', error]])
  await addItem('B')
  expect(getLootNames()).toEqual(['B'])
})

test('logs a TypeError in a save, reports the save as failed, and saves on retry', async () => {
  const logError = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  vi.spyOn(CampaignAdapter.prototype, 'write').mockRejectedValueOnce(new TypeError('Injected by the test.'))
  await addItem('A')
  expect((await manager.retrySave()).value).toEqual({
    state: 'failed',
    cause: 'Haversack had an internal error.',
  })
  expect(logError).toHaveBeenCalledOnce()
  expect((await manager.retrySave()).value).toEqual({ state: 'saved' })
})
