import type { CampaignEvent } from '../model/events'
import type { HistoryEntry } from '../model/history-entry'
import { getEffectiveEntries } from './format-entry'

/** One acquisition of an item by a holder. */
export interface ProvenanceRecord extends Pick<HistoryEntry, 'seq' | 'at' | 'day'> {
  holderName: string
  /** "from Thief, inside Backpack", "bought". */
  description: string
  quantity: number
}

const GAIN_LABELS = {
  added: 'added',
  bought: 'bought',
  recovered: 'recovered',
  imported: 'imported',
  earned: 'from a sale',
  change: 'received',
}

/**
 * Returns the acquisition in `event`, if any. Called newest first, it adds to `stackIds` the stacks that the
 * traced stack was split from or merged with.
 */
function traceEvent(
  event: CampaignEvent,
  stackIds: Set<string>,
): Omit<ProvenanceRecord, 'seq' | 'at' | 'day'> | undefined {
  if (event.type === 'item' && event.other) {
    if (event.what === 'split' && stackIds.has(event.thing.id)) stackIds.add(event.other.id)
    if (event.what === 'merged' && stackIds.has(event.other.id)) stackIds.add(event.thing.id)
  }
  if (event.type === 'gained' && stackIds.has(event.thing.id)) {
    return {
      holderName: event.place.name,
      description: GAIN_LABELS[event.how],
      quantity: event.thing.quantity,
    }
  }
  if (event.type !== 'moved') return undefined

  const { thing: item, from, to, splitFrom, mergedInto, contents } = event
  if (stackIds.has(mergedInto ?? item.id)) {
    stackIds.add(splitFrom ?? item.id)
    return from.id === to.id
      ? undefined
      : { holderName: to.name, description: `from ${from.name}`, quantity: item.quantity }
  }
  const containedItem = contents?.find(({ id }) => stackIds.has(id))
  return (
    containedItem && {
      holderName: to.name,
      description: `from ${from.name}, inside ${item.name}`,
      quantity: containedItem.quantity,
    }
  )
}

/** Returns the acquisitions of stack `itemId` or of any part of it, newest first. */
export function getProvenance(entries: readonly HistoryEntry[], itemId: string): ProvenanceRecord[] {
  const stackIds = new Set([itemId])
  const records: ProvenanceRecord[] = []
  for (const { seq, at, day, events } of getEffectiveEntries(entries)) {
    for (const event of events.toReversed()) {
      const record = traceEvent(event, stackIds)
      if (record) records.push({ seq, at, day, ...record })
    }
  }
  return records
}
