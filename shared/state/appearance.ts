import type { Item, ItemFields } from '../model/schema'
import type { CampaignState } from './campaign-state'
import { getContainerChain, isContainer, isHidden } from './queries'
import { getRevealedQuantity } from './unrevealed'
import { omitEmptyFields } from '../util/patch'

const getNameKey = (name: string, item: ItemFields) => `${isContainer(item)} ${name.trim().toLowerCase()}`

const isVisible = (state: CampaignState, id: string) =>
  !isHidden(state, id) && getContainerChain(state, id).every((item) => getRevealedQuantity(item) > 0)

function toAppearance(item: Item): ItemFields {
  const { name, category, icon, weight, per, value, notes, indivisible, supply, charges, holds, bonus } = item
  return omitEmptyFields({
    name,
    category,
    icon,
    weight,
    per,
    value,
    notes,
    indivisible,
    supply,
    charges,
    holds,
    bonus,
    attunement: item.attunement,
    effect: item.effect,
  })
}

/**
 * Returns, by id, the fields that each of `items` borrows from an identified, visible item whose name is its
 * `shownAs`. A sibling takes precedence, then the stored `appearance`, then an item elsewhere.
 */
export function findAppearances(state: CampaignState, items: readonly Item[]): Map<string, ItemFields> {
  const appearances = new Map<string, ItemFields>()
  const nameKeys = new Set(items.flatMap((item) => (item.shownAs ? getNameKey(item.shownAs, item) : [])))
  if (nameKeys.size === 0) return appearances
  const sourcesByKey = new Map<string, Item>()
  for (const item of state.getAll('items')) {
    const nameKey = getNameKey(item.name, item)
    if (item.shownAs || item.coin || !nameKeys.has(nameKey) || !isVisible(state, item.id)) continue
    for (const key of [nameKey, `${item.parent} ${nameKey}`])
      if (!sourcesByKey.has(key)) sourcesByKey.set(key, item)
  }
  for (const item of items) {
    if (!item.shownAs) continue
    const nameKey = getNameKey(item.shownAs, item)
    const source =
      sourcesByKey.get(`${item.parent} ${nameKey}`) ??
      (item.appearance ? undefined : sourcesByKey.get(nameKey))
    const appearance = source ? toAppearance(source) : item.appearance
    if (appearance && isContainer(appearance) === isContainer(item)) appearances.set(item.id, appearance)
  }
  return appearances
}
