// Resolves a parsed phrase to items, from the catalogue where it has an entry.
import pluralize from 'pluralize'
import { parsePrice } from '../../coins/denominations'
import { LIMITS } from '../../model/limits'
import { parseNumber } from '../../model/parse-number'
import type { CatalogueEntry, NewItem } from '../../model/schema'
import { parseWeight } from '../../rules/units'
import { inferWaterFields } from '../../supplies/water-vessels'
import { capitalizeFirst, formatNumber } from '../../util/format'
import { toAmount } from '../../util/fractions'
import { throwDomainError, unwrapResult } from '../../util/result'
import { findEntryByName, stripParenthetical } from '../lookup'
import type { AmountText, QuickAddContext } from './amounts'
import { inferCustomItem, inferLotCategory } from './custom-item'
import { HEAD_NOUN_PATTERN, type ItemPhrase } from './item-phrase'
import { findEntryForMeasurement, findMeasurement, scaleToMeasurement } from './measurements'

const MAX_CHARGES = 10_000

/** Singularises "3 potions of speed" to "potion of speed", so that the stack merges with later ones. */
const getSingularName = ({ name, quantity = 1 }: ItemPhrase) =>
  quantity > 1 ? name.replace(HEAD_NOUN_PATTERN, (noun) => pluralize.singular(noun) || noun) : name

/** Resolves "+1 longsword" to the fields of the Longsword entry, without its `value`. */
function resolveEnchantedItem(
  { name, quantity = 1 }: ItemPhrase,
  entries: readonly CatalogueEntry[],
): NewItem | undefined {
  const [, prefix = '', baseName = '', suffix = ''] = /^(\+\d )?(.+?)( \+\d)?$/.exec(name) ?? []
  const entry = prefix || suffix ? findEntryByName(baseName, entries) : undefined
  if (!entry) return undefined
  const { value, ...fields } = entry.item
  return { ...fields, name: prefix + fields.name + suffix, quantity }
}

/** Resolves `phrase` to items without applying its `amounts`. `selectedEntry` overrides the name lookup. */
function resolveBaseItems(
  phrase: ItemPhrase,
  context: QuickAddContext,
  selectedEntry?: CatalogueEntry,
): NewItem[] {
  const { name, quantity, isLot } = phrase
  const { entries, rules } = context
  const customItem = { name: getSingularName(phrase), category: 'gear', quantity: quantity ?? 1 } as const
  const waterFields = selectedEntry || findEntryByName(name, entries) ? undefined : inferWaterFields(name)
  if (waterFields) return [{ ...customItem, ...waterFields }]
  if (isLot) return [{ ...customItem, category: inferLotCategory(customItem.name, context) }]
  const namedEntry = findEntryByName(name, entries)
  const measurement = namedEntry ? undefined : findMeasurement(name)
  if (measurement) {
    const entry = selectedEntry ?? findEntryForMeasurement(measurement, entries)
    if (entry) return scaleToMeasurement(entry.item, measurement, quantity ?? 1, rules)
    if (measurement.unit === 'days' && /\brations?\b/i.test(measurement.itemName)) {
      const item = {
        ...customItem,
        name: measurement.itemName,
        category: 'consumable',
        supply: 'food',
      } as const
      return scaleToMeasurement(item, measurement, quantity ?? 1, rules)
    }
    return [customItem]
  }
  const entry = selectedEntry ?? namedEntry
  if (!entry) {
    // "Longsword (notched)" keeps its name, and has the other fields of a longsword.
    const baseItem = findEntryByName(stripParenthetical(name), entries)?.item
    if (baseItem) return [{ ...baseItem, name: customItem.name, quantity: customItem.quantity }]
    return [resolveEnchantedItem(phrase, entries) ?? inferCustomItem(customItem, context)]
  }
  // The plural "arrows" selects the bundle quantity of 20; "arrow" selects 1.
  const defaultQuantity = pluralize.isPlural(name) || entry !== namedEntry ? entry.item.quantity : 1
  return [{ ...entry.item, quantity: quantity ?? defaultQuantity }]
}

/** Maps "flasks of oil", "pair of daggers" and "studded leather" to the name of their catalogue entry. */
function normalizePhrase(phrase: ItemPhrase, { entries }: QuickAddContext): ItemPhrase {
  if (findEntryByName(phrase.name, entries)) return phrase
  // One word, such as "hide" or "plate", need not mean armour.
  const armourName = `${phrase.name} armour`
  if (phrase.name.includes(' ') && findEntryByName(armourName, entries))
    return { ...phrase, name: armourName }
  const [, unit, name] = /^(suit|set|pair|flask|vial|bottle|coil|length)s? of (.+)/i.exec(phrase.name) ?? []
  const entry = name && findEntryByName(name, entries)
  if (!entry) return phrase
  const isTwoPieces =
    unit?.toLowerCase() === 'pair' && pluralize.isPlural(name) && !/s\b/.test(entry.item.name)
  return { ...phrase, name, quantity: (phrase.quantity ?? 1) * (isTwoPieces ? 2 : 1) }
}

/** Parses "3" or "3/7". A count alone keeps the catalogue's maximum, unless it exceeds it. */
function parseCharges(text: string, { charges }: NewItem): NewItem['charges'] {
  const [left = 0, max = charges?.max ?? 1] = text
    .split('/')
    .map((digits) => unwrapResult(parseNumber(digits, { integer: true, max: MAX_CHARGES })).valueOf())
  return { ...charges, left, max: Math.max(left, max, 1) }
}

/** Throws `unclear` if `amount` has two plausible meanings for `item`. */
function assertUnambiguous(
  amount: AmountText,
  item: NewItem,
  quantity: number,
  isBundled: boolean,
  mayBeMass: boolean,
) {
  const { text, basis, hasPrefix, mayBeGrams } = amount
  if (mayBeGrams && mayBeMass && !hasPrefix && item.category !== 'treasure')
    throwDomainError('unclear', `Is that ${text} or grams? Type “${text}”, or give the weight in kg.`)
  if (quantity > 1 && !basis && (hasPrefix || (isBundled && /[\p{L}\p{Sc}]/u.test(text))))
    throwDomainError(
      'unclear',
      `Is ${text} for one or for all ${formatNumber(quantity)}? Put “each” or “in all” after it.`,
    )
}

/** Resolves `parsedPhrase` and applies its `amounts`, per item by default. `selectedEntry` overrides the lookup. */
export function resolveItems(
  parsedPhrase: ItemPhrase,
  context: QuickAddContext,
  selectedEntry?: CatalogueEntry,
): NewItem[] {
  const { coins, rules, metric, entries } = context
  const phrase = normalizePhrase(parsedPhrase, context)
  if (phrase.quantity === 0) return []
  const items = resolveBaseItems(phrase, context, selectedEntry)
  const totalQuantity = items.reduce((total, { quantity }) => total + quantity, 0)
  const isBundled = ((selectedEntry ?? findEntryByName(phrase.name, entries))?.item.quantity ?? 1) > 1
  return items.map((baseItem) => {
    const item = { ...baseItem, name: capitalizeFirst(baseItem.name) }
    if (item.name.length > LIMITS.name)
      throwDomainError('tooLong', `A name has at most ${LIMITS.name} characters.`)
    for (const amount of phrase.amounts) {
      const { field, text, basis } = amount
      if (field === 'charges') {
        item.charges = parseCharges(text, item)
        continue
      }
      assertUnambiguous(amount, item, totalQuantity, isBundled, Boolean(metric || phrase.isLot))
      const number = unwrapResult(
        field === 'value' ? parsePrice(text, coins) : parseWeight(text, { measure: rules.measure, metric }),
      )
      item[field] = toAmount(basis === 'all' ? number.div(totalQuantity) : number)
      if (field === 'weight') delete item.per
    }
    return item
  })
}
