import { inferItemClass } from '../model/infer-category'
import type { RuleSystem } from '../model/rule-schema'
import type { ItemFields, NewItem } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { getDescendants, getOwnerId } from '../state/queries'

/** Matches "+1 longsword" and "Plate (+2)", but not the dice in "Potion (2d4+2)". */
const BONUS_PATTERN = /(?<!\dd\d+ ?|\d)\+\d/

/** A priced consumable with charges, such as a healer's kit or a torch, is a mundane supply. */
const hasMagicCharges = ({ charges, supply, category, value }: ItemFields) =>
  charges !== undefined && !supply && !(category === 'consumable' && value !== undefined && !charges.dawn)

/** Whether `item` is magic, or is unidentified and therefore may be. */
export const isMagic = (item: ItemFields): boolean =>
  item.rarity !== undefined ||
  item.attunement === true ||
  item.effect !== undefined ||
  item.shownAs !== undefined ||
  item.weightless === true ||
  item.tags?.includes('magic') === true ||
  hasMagicCharges(item) ||
  BONUS_PATTERN.test(item.name)

/** Whether using the item, if it has no charges, removes a piece. `gear` is the default category, so its name decides. */
export function isConsumable({ name, category, supply }: ItemFields, rules: RuleSystem) {
  const effectiveCategory = category === 'gear' ? inferItemClass(name, rules)?.category : category
  return effectiveCategory === 'consumable' || effectiveCategory === 'ammunition' || supply !== undefined
}

/** Returns the slot of an armour item, of which a character uses one each. Undefined for other categories. */
export function getArmourSlot({ category, icon, name }: ItemFields) {
  if (category !== 'armour') return undefined
  if (/\b(shield|buckler)s?\b/i.test(name)) return 'shield'
  if (/helm(et)?s?\b|\b(coif|cap)s?\b/i.test(name)) return 'head'
  if (/\b(gauntlet|glove|bracer)s?\b/i.test(name)) return 'hands'
  return icon === 'boots' || /\b(boot|greave)s?\b/i.test(name) ? 'feet' : 'body'
}

/** Returns `items` with one piece worn for each armour slot that the character `locationId` has no armour for. */
export function equipFirstArmour(state: CampaignState, locationId: string, items: NewItem[]): NewItem[] {
  if (state.get('holders', locationId)?.kind !== 'character' || !items.some(getArmourSlot)) return items
  const ownItems = getDescendants(state, locationId).filter(
    (item) => item.equipped || getOwnerId(state, item.id) === locationId,
  )
  const filledSlots = new Set([...ownItems, ...items.filter(({ equipped }) => equipped)].map(getArmourSlot))
  return items.flatMap((item): NewItem[] => {
    const slot = getArmourSlot(item)
    if (!slot || filledSlots.has(slot)) return [item]
    filledSlots.add(slot)
    if (item.quantity === 1 || item.indivisible) return [{ ...item, equipped: 'worn' }]
    return [
      { ...item, quantity: 1, equipped: 'worn' },
      { ...item, quantity: item.quantity - 1 },
    ]
  })
}
