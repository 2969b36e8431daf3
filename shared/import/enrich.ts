import type { CommandOf } from '../commands/schemas'
import type { CatalogueEntry, NewItem } from '../model/schema'
import { findEntryByName, stripParenthetical } from '../catalogue/lookup'
import type { CarrierPreset } from '../catalogue/definition'
import { getLookupKey } from '../catalogue/names'
import { inferWaterFields } from '../supplies/water-vessels'
import { omitEmptyFields } from '../util/patch'
import type { ImportPlan } from './plan'
import { getUnitAmount } from './sheets/check-totals'

/** A parenthetical such as "Rations (10 days)" means that one piece is not one day's supply. */
const QUALIFIED_NAME_PATTERN = /\((?!1 day\)|full\))/i

/** Whether `item` is `catalogueItem` and states no other figures. With `requiresAmounts`, both must be stated. */
function matchesCatalogueItem(item: NewItem, catalogueItem: NewItem, requiresAmounts: boolean) {
  const nameKey = getLookupKey(item.name.replace(/ \((?:1 day|full)\)$/i, ''))
  const names = [catalogueItem.name, stripParenthetical(catalogueItem.name)]
  return (
    !catalogueItem.contents &&
    (item.category === 'container') === (catalogueItem.category === 'container') &&
    names.some((name) => getLookupKey(name) === nameKey) &&
    (['weight', 'value'] as const).every((measure) => {
      const amount = getUnitAmount(item, measure)
      return amount ? getUnitAmount(catalogueItem, measure)?.equals(amount) : !requiresAmounts
    })
  )
}

/** Gives a new beast or vehicle the profile of the preset that it is named after, so that it has a capacity. */
function applyCarrierPreset(
  group: CommandOf<'importItems'>['groups'][number],
  carriers: readonly CarrierPreset[],
) {
  const { create } = group
  if (!create) return group
  const nameKey = getLookupKey(create.profile.name.replace(/^the | \d+$/gi, ''))
  const preset = carriers.find(
    ({ kind, profile }) => kind === create.kind && getLookupKey(profile.name) === nameKey,
  )
  return preset
    ? { ...group, create: { ...create, profile: { ...preset.profile, ...create.profile } } }
    : group
}

/**
 * Returns `plan` with each item that matches `catalogue` completed from it, so that the two stack. An item with
 * other figures gets only `supply`, `charges` and `icon`. Updates `plan.parsedItems` in place.
 */
export function enrichFromCatalogue(
  plan: ImportPlan,
  catalogue: readonly CatalogueEntry[],
  carriers: readonly CarrierPreset[] = [],
): ImportPlan {
  const { command, table, parsedItems, diagnostics } = plan
  // A `per` column identifies a Haversack export, whose items are already complete.
  if (table?.mapping.columns.includes('per')) return plan
  const flaggedRows = new Set(diagnostics.problems.flatMap(({ row, cell }) => (cell ? [row] : [])))
  // An unreadable cell is reported as left blank, so the catalogue must not fill it.
  const flaggedNames = new Set(
    parsedItems.flatMap(({ row, item }) => (flaggedRows.has(row) ? item.name : [])),
  )
  const itemsByName = new Map<string, NewItem | undefined>()

  function findCatalogueItem(name: string) {
    if (!itemsByName.has(name))
      itemsByName.set(name, findEntryByName(stripParenthetical(name), catalogue)?.item)
    return itemsByName.get(name)
  }

  function enrichItem(item: NewItem): NewItem {
    if (item.coin) return item
    const catalogueItem = findCatalogueItem(item.name)
    // A character file states its own containers and magic, and an update matches its items by name.
    const isEligible = table
      ? command.type !== 'saveEntries'
      : item.category !== 'container' && !catalogueItem?.effect && !catalogueItem?.attunement
    if (
      catalogueItem &&
      isEligible &&
      matchesCatalogueItem(item, catalogueItem, !table || flaggedNames.has(item.name))
    ) {
      const { weight, per, value, category, ...ownFields } = omitEmptyFields(item)
      return { ...catalogueItem, ...ownFields, name: table ? catalogueItem.name : item.name }
    }
    const supplyFields =
      catalogueItem?.supply && !QUALIFIED_NAME_PATTERN.test(item.name)
        ? catalogueItem
        : inferWaterFields(item.name)
    const isSupply = supplyFields?.supply && !item.supply && !item.charges && item.category !== 'container'
    return {
      ...item,
      ...(isSupply && { supply: supplyFields.supply, charges: supplyFields.charges }),
      icon: item.icon ?? catalogueItem?.icon,
    }
  }
  const enrichTree = (item: NewItem): NewItem => ({
    ...enrichItem(item),
    contents: item.contents?.map(enrichTree),
  })
  const enrichGroup = <T extends { items: NewItem[] }>(group: T): T => ({
    ...group,
    items: group.items.map(enrichTree),
  })
  for (const parsedItem of parsedItems) parsedItem.item = enrichItem(parsedItem.item)
  return {
    ...plan,
    command:
      command.type === 'importItems'
        ? {
            ...command,
            groups: command.groups.map((group) => applyCarrierPreset(enrichGroup(group), carriers)),
          }
        : enrichGroup(command),
  }
}
