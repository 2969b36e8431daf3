import type { Category } from '../../model/constants'
import { inferItemClass } from '../../model/infer-category'
import type { NewItem } from '../../model/schema'
import { omitEmptyFields } from '../../util/patch'
import { findEntryByName } from '../lookup'
import type { QuickAddContext } from './amounts'

/** Infers the category of an `item` that has no catalogue entry, and copies its generic entry's weight, if any. */
export function inferCustomItem(item: NewItem, { rules, entries }: QuickAddContext): NewItem {
  const itemClass = inferItemClass(item.name, rules)
  if (!itemClass) return item
  const genericItem = itemClass.genericName
    ? findEntryByName(itemClass.genericName, entries)?.item
    : undefined
  return omitEmptyFields({
    ...item,
    category: itemClass.category,
    weight: genericItem?.weight,
    per: genericItem?.per,
  })
}

/** A lot, such as "200 gp worth of gems", is an unknown number of pieces, so it is never a container or free clothing. */
export function inferLotCategory(name: string, { rules }: QuickAddContext): Category {
  const category = inferItemClass(name, rules)?.category
  return category === 'treasure' || category === 'consumable' ? category : 'gear'
}

/** Whether `item`, a result of `parseQuickAdd`, came from no catalogue entry. */
export const hasInferredCategory = (item: NewItem, { entries }: QuickAddContext) =>
  !item.coin && !item.icon && !item.supply && !findEntryByName(item.name, entries)
