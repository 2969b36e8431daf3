import type { Campaign, HistoryEntry } from '#shared'

/** Returns an export of `campaign` with `entryCount` history entries: moves, plus a note and a game night per 500. */
export function createExportWithHistory(campaign: Campaign, entryCount: number) {
  const [sourceHolder, targetHolder] = campaign.holders
    .filter(({ kind }) => kind === 'character')
    .map(({ id, name }) => ({ id, name }))
  const history = Array.from({ length: entryCount }, (_, index): HistoryEntry => {
    const seq = index + 1
    const { id, name } = campaign.items[index % campaign.items.length]!
    const moveEvent = {
      type: 'moved',
      thing: { id, name, quantity: 1 },
      from: sourceHolder!,
      to: targetHolder!,
    } as const
    const periodicEvents = [{ type: 'note', text: `Omen number ${seq}` }, { type: 'gameNight' }] as const
    const wealth = { party: 100_000 + index + 20_000 * Math.round(Math.sin(index / 3000) * 4) }
    return {
      seq,
      at: Date.UTC(2020, 0) + seq * 1_000_000,
      day: 1 + Math.floor(index / 100),
      kind: 'do',
      events: [periodicEvents[index % 500] ?? moveEvent],
      wealth,
    }
  })
  return { ...campaign, seq: entryCount, history }
}
