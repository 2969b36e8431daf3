import { buildCampaign } from '#shared'
import { expect, test } from '../support/fixture'
import { readFullHistory, getItemNames } from './helpers'

// `npm run test:kill` repeats this 40 times.
const ROUND_COUNT = 5

/** Runs in the page. Edits at random intervals, and reports the latest `seq` whenever the status is "saved". */
function runEditLoop(campaignId: string) {
  const { haversack, reportSaved } = globalThis as any
  let latestSeq = 0
  haversack.on('campaignChanged', ({ seq }: any) => (latestSeq = seq))
  haversack.on(
    'saveStatusChanged',
    ({ state }: any) => state === 'saved' && latestSeq && reportSaved(latestSeq),
  )
  void (async () => {
    for (;;) {
      const items = [{ name: `Token ${Math.random()}`, category: 'gear', quantity: 1 }]
      if (latestSeq && Math.random() < 0.2) await haversack.invoke('undo', campaignId)
      else await haversack.invoke('executeCommand', campaignId, { type: 'addItems', to: 'loot', items })
      await new Promise((resolve) => setTimeout(resolve, Math.random() ** 2 * 120))
    }
  })()
}

test('every change reported as saved survives SIGKILL at a random time', async ({ app }) => {
  test.setTimeout(ROUND_COUNT * 30_000)
  // 2,000 items make each write long enough for a kill to interrupt it.
  const fillerItems = Array.from({ length: 2000 }, (_, index) => ({
    name: `Stone ${index}`,
    category: 'gear' as const,
    quantity: 1,
  }))
  await app.startWith(
    buildCampaign('Quarry', 'party', [{ type: 'addItems', to: 'loot', items: fillerItems }]),
  )
  const campaignId = await app.getCampaignId()

  for (let round = 0; round < ROUND_COUNT; round++) {
    let savedSeq = 0
    await app.page.exposeFunction('reportSaved', (seq: number) => (savedSeq = seq))
    await app.page.evaluate(runEditLoop, campaignId)
    await expect.poll(() => savedSeq, { intervals: [20] }).toBeGreaterThan(0)
    await new Promise((resolve) => setTimeout(resolve, Math.random() * 1200))
    await app.kill()

    const savedCampaign = app.readSavedCampaign(campaignId)
    expect(savedCampaign.seq).toBeGreaterThanOrEqual(savedSeq)
    await app.start()
    expect(await app.invoke('getStorageAlert')).toBeNull()
    expect((await app.getCampaign()).seq).toBe(savedCampaign.seq)

    const history = await readFullHistory(app)
    expect(history.map(({ seq }) => seq)).toEqual(
      Array.from({ length: savedCampaign.seq }, (_, index) => index + 1),
    )
    const expectedTokens = new Set<string>()
    for (const { kind, events } of history) {
      expectedTokens[kind === 'undo' ? 'delete' : 'add']((events[0] as any).thing.name)
    }
    expect(new Set(getItemNames(savedCampaign).filter((name) => name.startsWith('Token')))).toEqual(
      expectedTokens,
    )
    if (expectedTokens.size)
      expect((await app.invoke('getCurrentCampaign'))!.undo).toContain([...expectedTokens].at(-1))
  }
})
