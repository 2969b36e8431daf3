import type { Command, HistoryEntry } from '#shared'
import type { AppDriver } from '../support/app-driver'

export const createAddItemCommand = (name: string): Command => ({
  type: 'addItems',
  to: 'loot',
  items: [{ name, category: 'gear', quantity: 1 }],
})

export const getItemNames = ({ items }: { items: { name: string }[] }) => items.map(({ name }) => name)

export async function readFullHistory(app: AppDriver) {
  const campaignId = await app.getCampaignId()
  const entries: HistoryEntry[] = []
  let cursor: number | null = null
  do {
    const { value }: Awaited<ReturnType<typeof app.invoke<'getHistoryPage'>>> = await app.invoke(
      'getHistoryPage',
      campaignId,
      cursor,
    )
    entries.unshift(...value!.entries)
    cursor = value!.earlier
  } while (cursor !== null)
  return entries
}

export const getSaveStatusLocator = (app: AppDriver) =>
  app.page.getByRole('status').filter({ hasText: /^(Saving…|Saved|Not saved)$/ })
