import { CATEGORIES, type Category } from '../../model/constants'
import { inferItemClass } from '../../model/infer-category'
import type { RuleSystem } from '../../model/rule-schema'
import { normalizeKey } from '../../util/sanitize-text'

const CATEGORY_PATTERNS: [Category, RegExp][] = [
  ['ammunition', /\bammo|ammunition/],
  ['weapon', /weapon|\bmelee\b|\branged\b/],
  ['armour', /armou?r|\bshields?$/],
  ['clothing', /cloth(?:es|ing)|apparel/],
  ['container', /container/],
  ['consumable', /consumable|potion|scroll|poison|food|drink/],
  ['treasure', /treasure|\bgem|jewel|\bart\b|valuable|trade good/],
  ['coin', /^(?:coins?|currency|money|cash)$/],
  ['gear', /gear|equipment|^(?:others?|misc|miscellaneous|items?)$/],
]

/** Parses the `text` of a category cell or a section heading. */
export function parseCategory(text: string): Category | undefined {
  const key = normalizeKey(text)
  return (
    CATEGORIES.find((category) => category === key) ??
    CATEGORY_PATTERNS.find(([, pattern]) => pattern.test(key))?.[0]
  )
}

/**
 * Infers a category from `name`. Only a container or ammunition overrides `statedCategory`, since a sheet's
 * "Gear" includes both. A container cannot stack, so it requires a `quantity` of 1.
 */
export function inferRowCategory(
  name: string,
  quantity: number,
  statedCategory: Category | undefined,
  rules: RuleSystem,
): Category | undefined {
  const category = inferItemClass(name, rules)?.category
  if (category === 'container') return quantity === 1 ? category : statedCategory
  return category === 'ammunition' ? category : (statedCategory ?? category)
}
