import type { RuleSystem } from '../model/rule-schema'
import type { Item } from '../model/schema'

const DEFAULT_SALE_RATE = 50

/** Returns the percentage of its value that `item` sells for. Magic is not treasure, whatever its category. */
export function getSaleRate(
  item: Pick<Item, 'category' | 'rarity'>,
  { treasureSaleRate }: RuleSystem,
): number {
  const isTreasure = item.category === 'treasure' && !item.rarity
  return (isTreasure ? treasureSaleRate : undefined) ?? DEFAULT_SALE_RATE
}
