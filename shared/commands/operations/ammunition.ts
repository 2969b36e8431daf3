import type { Item } from '../../model/schema'
import { getRootHolder, isHidden } from '../../state/queries'
import { LIMITS } from '../../model/limits'
import type { Draft } from '../draft'
import { getItemFields, getStackKey } from './stack-rules'

/** Adds `delta` to the carrier's count of spent pieces of `item`. Does nothing for other categories or in a stash. */
export function trackSpentAmmunition(draft: Draft, item: Item, delta: number) {
  const holder = getRootHolder(draft.state, item.id)
  const fields = getItemFields(item)
  const stackKey = getStackKey(fields)
  if (item.category !== 'ammunition' || holder.kind === 'stash' || !stackKey) return
  const records = holder.spentAmmunition ?? []
  const previousRecord = records.find(
    (record) => record.item.owner === item.owner && getStackKey(record.item) === stackKey,
  )
  const quantity = Math.min((previousRecord?.quantity ?? 0) + delta, LIMITS.pieces)
  const nextRecords = records.filter((record) => record !== previousRecord)
  const hidden = isHidden(draft.state, item.parent) || undefined
  if (quantity > 0)
    nextRecords.push({ item: fields, parent: item.parent, quantity, ...(hidden && { hidden }) })
  draft.put('holders', {
    ...holder,
    spentAmmunition: nextRecords.length > 0 ? nextRecords.slice(-LIMITS.spentAmmunition) : undefined,
  })
}
