import type Fraction from 'fraction.js'
import type { Item } from '../model/schema'
import { getMainCoin } from '../coins/denominations'
import { getValuePerWeight } from '../commands/handlers/stacks'
import type { CampaignState } from '../state/campaign-state'
import { getDescendants, getSortedHolders, isContainer, getEntityName, getOwnerId } from '../state/queries'
import { toFraction, isZero, sumFractions } from '../util/fractions'
import { formatNumber } from '../util/format'
import { toDisplayUnits, getWeightUnits } from '../rules/units'
import { getRawCoinWeight, getWeightForQuantity } from '../rules/weight'
import type { RuleSystem } from '../model/rule-schema'
import { getPossibleOwners } from './items'

export type ItemColumn = 'name' | 'location' | 'owner' | 'quantity' | 'weight' | 'value' | 'valuePerWeight'

export interface SortOrder {
  by: ItemColumn
  descending: boolean
}

export interface WeightAndValue {
  weight: Fraction | undefined
  value: Fraction | undefined
}

const metricsCache = new WeakMap<
  Item,
  WeightAndValue & { rules: RuleSystem; keys: Partial<Record<ItemColumn, number>> }
>()

/** Returns the weight, value and sort keys of `item`, excluding its contents, which have their own table rows. */
function getMetrics(item: Item, rules: RuleSystem) {
  let metrics = metricsCache.get(item)
  if (metrics?.rules !== rules) {
    const { coin, quantity } = item
    const weight = coin ? getRawCoinWeight(quantity, rules) : getWeightForQuantity(item, quantity, rules)
    const unitValue = item.value === undefined ? undefined : toFraction(item.value)
    const value = quantity === 1 ? unitValue : unitValue?.mul(quantity)
    const valuePerWeight = getValuePerWeight(value, weight)
    const keys = { quantity, weight: weight?.valueOf(), value: value?.valueOf(), valuePerWeight }
    metrics = { rules, weight, value, keys }
    metricsCache.set(item, metrics)
  }
  return metrics
}

export const getOwnWeightAndValue = (state: CampaignState, item: Item): WeightAndValue =>
  getMetrics(item, state.rules)

/** Formats `value` / `weight` in the main coin per display unit of weight. */
export function formatValuePerWeight(
  state: CampaignState,
  { value, weight }: Pick<WeightAndValue, 'value' | 'weight'>,
): string {
  if (!value || !weight) return ''
  if (isZero(weight)) return isZero(value) ? '' : '∞'
  return formatNumber(
    value
      .div(toFraction(getMainCoin(state.settings.coins).value))
      .div(toDisplayUnits(weight, getWeightUnits(state))),
  )
}

/** Returns an empty string for an unowned item in a stash. */
export function getOwnerName(state: CampaignState, item: Item): string {
  const owner = item.owner ?? getOwnerId(state, item.parent)
  return state.get('holders', owner)?.kind === 'stash' ? '' : getEntityName(state, owner)
}

let nameRankCache = new Map<string, number>()

/**
 * Returns the collation rank of each name. Collation is slow, so the ranks are cached, and a new name
 * re-sorts an almost sorted array.
 */
function getNameRanks(names: string[]): Map<string, number> {
  if (names.every((name) => nameRankCache.has(name))) return nameRankCache
  const unrankedNames = new Set(names)
  const { compare } = new Intl.Collator('en', { numeric: true })
  const rankedNames = [...nameRankCache.keys()].filter((name) => unrankedNames.delete(name))
  nameRankCache = new Map([...rankedNames, ...unrankedNames].sort(compare).map((name, rank) => [name, rank]))
  return nameRankCache
}

function getSortKeys(state: CampaignState, items: Item[], by: ItemColumn): (number | undefined)[] {
  const { rules } = state
  if (by === 'location') return items.map((_, index) => index)
  if (by === 'name') {
    const ranks = getNameRanks(items.map(({ name }) => name))
    return items.map(({ name }) => ranks.get(name))
  }
  if (by !== 'owner') return items.map((item) => getMetrics(item, rules).keys[by])
  const owners = getPossibleOwners(state)
  const locations = [...state.getSorted('holders'), ...items.filter(isContainer)]
  const ownerIdsByLocation = new Map(locations.map(({ id }) => [id, getOwnerId(state, id)]))
  const ranks = new Map<string | undefined, number>(
    owners.sort((a, b) => a.name.localeCompare(b.name)).map(({ id }, rank) => [id, rank]),
  )
  return items.map(({ owner, parent }) => ranks.get(owner ?? ownerIdsByLocation.get(parent)))
}

/** Returns all stacks, sorted. Ties keep board order; a stack without a sort key is last in both directions. */
export function getSortedStacks(state: CampaignState, { by, descending }: SortOrder): Item[] {
  const items = state.memoizeUntilChange('boardOrder', () => {
    const holders = getSortedHolders(state)
    return holders.reduce<Item[]>((stacks, { id }) => getDescendants(state, id, stacks), [])
  })
  const direction = descending ? -1 : 1
  const keys = getSortKeys(state, items, by)
  return items
    .map((item, index) => ({ item, key: keys[index] }))
    .sort(({ key: a }, { key: b }) => {
      if (a === b) return 0
      if (a === undefined) return 1
      if (b === undefined) return -1
      return a < b ? -direction : direction
    })
    .map(({ item }) => item)
}

export function sumItemTotals(state: CampaignState, items: readonly Item[]) {
  const { rules } = state
  const metrics = items.map((item) => getMetrics(item, rules))
  const weights = metrics.map(({ weight }) => weight).filter((weight) => weight !== undefined)
  const values = metrics.map(({ value }) => value).filter((value) => value !== undefined)
  return {
    totalQuantity: items.reduce((total, { quantity }) => total + quantity, 0),
    weight: sumFractions(weights),
    value: sumFractions(values),
    unweighedCount: items.length - weights.length,
    unpricedCount: items.length - values.length,
  }
}
