import { dequal } from 'dequal/lite'
import type { CampaignEvent } from '../../model/events'
import type { Item, ItemFields } from '../../model/schema'

type ItemEventFields = Pick<Extract<CampaignEvent, { type: 'item' }>, 'what' | 'other' | 'details'>

/** The labels in the `details` of an `edited` event, for fields that have no event of their own. */
const FIELD_LABELS: Record<
  Exclude<keyof ItemFields, 'name' | 'shownAs' | 'hidden' | 'equipped' | 'setDown'>,
  string
> = {
  category: 'kind',
  coin: 'kind',
  weight: 'weight',
  per: 'weight',
  value: 'value',
  icon: 'icon',
  notes: 'notes',
  tags: 'tags',
  indivisible: 'stacking',
  owner: 'owner',
  supply: 'use',
  charges: 'charges',
  burnTime: 'burn time',
  rarity: 'rarity',
  attunement: 'attunement',
  attuned: 'attunement',
  effect: 'effect',
  plan: 'planner mark',
  holds: 'limit',
  weightless: 'load',
  bonus: 'bonus',
  ignores: 'load',
  gmNotes: 'GM notes',
}

/** Returns the item events that describe the difference between `before` and `after`. */
export function diffItemEvents(before: Item, after: Item): ItemEventFields[] {
  const hasChanged = (key: string) => !dequal(before[key as keyof ItemFields], after[key as keyof ItemFields])
  const toPreviousRef = (name: string) => ({ id: before.id, name })
  const details = [
    ...new Set(Object.entries(FIELD_LABELS).flatMap(([key, label]) => (hasChanged(key) ? label : []))),
  ]
  const events: ItemEventFields[] = []
  if (hasChanged('name')) events.push({ what: 'renamed', other: toPreviousRef(before.name) })
  if (hasChanged('shownAs')) {
    events.push(
      after.shownAs
        ? { what: 'disguised' }
        : { what: 'identified', other: toPreviousRef(before.shownAs ?? '') },
    )
  }
  if (hasChanged('hidden')) events.push({ what: after.hidden ? 'hid' : 'revealed' })
  if (hasChanged('equipped')) events.push({ what: after.equipped ?? 'unequipped' })
  if (hasChanged('setDown')) events.push({ what: after.setDown ? 'setDown' : 'pickedUp' })
  if (details.length > 0) events.push({ what: 'edited', details })
  return events
}
