import { NEEDS } from '../model/constants'
import type { Holder, Item } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { getContainerChain, getDescendants, getOwnerId } from '../state/queries'
import { getArmourSlot, isMagic } from '../rules/item-roles'
import { getBundleSize } from '../rules/weight'
import { getDailyNeeds } from '../supplies/consumption'
import { toFraction } from '../util/fractions'
import { incrementCount } from './solver/integer-math'
import type { StackPart } from './units'

const RANGED_WEAPON_PATTERN = /bow\b|\b(sling|blowgun|pistol|rifle|musket)\b/i
const LAMP_PATTERN = /\b(lantern|lamp)s?\b/i
const LIGHT_PATTERN = /\b(torch(es)?|candles?|flashlights?|flares?)\b/i
const OIL_PATTERN = /^(lamp |lantern |flasks? of )?oil\b(?! of)/i

/** Returns the role that one piece of `item` fills. A character needs one item per role. */
function getRole(item: Item): string | undefined {
  const { category, icon, name } = item
  if (category === 'armour') return getArmourSlot(item)
  if (category === 'weapon')
    return icon === 'bow' || icon === 'gun' || RANGED_WEAPON_PATTERN.test(name) ? 'ranged' : 'melee'
  if (category !== 'gear' && category !== 'consumable') return undefined
  if (OIL_PATTERN.test(name)) return 'oil'
  // The 'flame' icon marks tools too, such as a cutting torch.
  const isTool = category === 'gear' && icon === 'flame'
  return LAMP_PATTERN.test(name) || (LIGHT_PATTERN.test(name) && !isTool) ? 'light' : undefined
}

/** Whether `item` is body armour or a melee weapon. */
export const isPrimaryEquipment = (item: Item) => ['body', 'melee'].includes(getRole(item) ?? '')

/** Returns the stacks that `holder` can use, best first: equipped, magic, then by descending value. */
function getUsableStacks(state: CampaignState, holder: Holder): Item[] {
  const getRank = (item: Item) => {
    if (item.equipped) return 2
    return isMagic(item) ? 1 : 0
  }
  return getDescendants(state, holder.id)
    .filter(
      (item) =>
        (item.supply || item.category === 'ammunition' || getRole(item)) &&
        item.plan !== 'junk' &&
        item.plan !== 'movable' &&
        !getContainerChain(state, item.id).some(({ setDown, hidden }) => setDown || hidden),
    )
    .sort((a, b) => getRank(b) - getRank(a) || toFraction(b.value ?? 0).compare(toFraction(a.value ?? 0)))
}

/** Rounds `pieces` up to the smallest part of the stack that has its own weight. */
function toWholeUnits({ rules }: CampaignState, item: Item, pieces: number): number {
  const unitSize = item.indivisible ? item.quantity : rules.wholeBundles ? getBundleSize(item, rules) : 1
  return Math.min(item.quantity, Math.ceil(pieces / unitSize) * unitSize)
}

function getEquipmentParts(state: CampaignState, character: Holder, stacks: Item[]): StackPart[] {
  const itemsByRole = new Map<string, Item>()
  for (const item of stacks) {
    const role = getRole(item)
    // Unworn armour of another owner is only being transported.
    const isOthersArmour =
      item.category === 'armour' && !item.equipped && getOwnerId(state, item.id) !== character.id
    if (role && !isOthersArmour && !itemsByRole.has(role)) itemsByRole.set(role, item)
  }
  if (!LAMP_PATTERN.test(itemsByRole.get('light')?.name ?? '')) itemsByRole.delete('oil')
  return [
    ...[...itemsByRole.values()].map((item) => ({ item, pieces: toWholeUnits(state, item, 1) })),
    ...stacks
      .filter(({ category }) => category === 'ammunition')
      .map((item) => ({ item, pieces: item.quantity })),
  ]
}

/** Returns one day's supplies for each carrier: from its own load if possible, otherwise from any other. */
function getSupplyParts(state: CampaignState, stacksByCarrier: Map<Holder, Item[]>): StackPart[] {
  return NEEDS.flatMap((need) => {
    const dayCounts = new Map<Item, number>()
    const getDaysPerPiece = (item: Item) => item.charges?.left ?? 1
    const reserveDay = (stacks: Item[]) => {
      const source = stacks.find(
        (item) => item.supply === need && (dayCounts.get(item) ?? 0) < item.quantity * getDaysPerPiece(item),
      )
      if (source) incrementCount(dayCounts, source, 1)
      return source !== undefined
    }
    const unsupplied = [...stacksByCarrier].filter(
      ([holder, stacks]) => getDailyNeeds(holder).includes(need) && !reserveDay(stacks),
    )
    const allSupplies = [...stacksByCarrier.values()].flat().filter(({ supply }) => supply === need)
    unsupplied.forEach(() => reserveDay(allSupplies))
    return [...dayCounts].map(([item, dayCount]) => ({
      item,
      pieces: toWholeUnits(state, item, Math.ceil(dayCount / getDaysPerPiece(item))),
    }))
  })
}

/** Returns item id → essential piece count: each character's armour, weapons, ammunition and light, and supplies. */
export function getEssentialCounts(state: CampaignState, carriers: Holder[]): Map<string, number> {
  const stacksByCarrier = new Map(carriers.map((holder) => [holder, getUsableStacks(state, holder)]))
  const equipmentParts = [...stacksByCarrier].flatMap(([holder, stacks]) =>
    holder.kind === 'character' ? getEquipmentParts(state, holder, stacks) : [],
  )
  const parts = [...getSupplyParts(state, stacksByCarrier), ...equipmentParts]
  return new Map(parts.map(({ item, pieces }) => [item.id, pieces]))
}
