import type Fraction from 'fraction.js'
import { getEffectiveCatalogue } from '../catalogue/lookup'
import { formatValue, getMainCoin } from '../coins/denominations'
import type { IconName } from '../model/constants'
import type { Denomination } from '../model/rule-schema'
import type { CatalogueEntry, NewItem } from '../model/schema'
import { createRandom, type Random } from '../util/dice'
import { maxFraction, sumFractions, toFraction, ZERO } from '../util/fractions'
import { captureResult, type Result, throwDomainError } from '../util/result'
import { rollCoins } from './roll-coins'

/** In display order. */
export const TREASURE_KINDS = ['coins', 'gems', 'art', 'goods', 'magic'] as const
export type TreasureKind = (typeof TREASURE_KINDS)[number]
type ItemKind = Exclude<TreasureKind, 'coins'>

/** A row has one item, unless it is the result of a roll table. */
export interface HoardRow {
  kind: TreasureKind | 'table'
  items: NewItem[]
  isLocked?: boolean
}

export interface HoardRequest {
  /** In the base coin. */
  target: Fraction
  /** Each kind's relative share of `target`. 0 excludes the kind. */
  mix: Record<TreasureKind, number>
  seed: string
  entries: readonly CatalogueEntry[]
  coins: readonly Denomination[]
}

/** In the main coin. It keeps every coin stack within `LIMITS.pieces`. */
const MAX_TARGET = 10_000_000
/** Coarsest prices first, so that each kind spends what the previous ones could not. */
const ITEM_KINDS: ItemKind[] = ['magic', 'art', 'goods', 'gems']
const PREFERRED_MAX_QUANTITY: Record<ItemKind, number> = { gems: 12, art: 1, goods: 8, magic: 1 }
const MAX_CONSUMABLE_QUANTITY = 3
const MAX_FILLER_ROW_COUNT = 30
const GOODS_ICONS: IconName[] = ['barrel', 'battery', 'bottle', 'box', 'chip', 'herb', 'sack', 'scroll']

/** Classifies by `rarity`, `category` and `icon`, so that custom entries take part too. */
export function getTreasureKind({ rarity, category, icon }: NewItem): ItemKind | undefined {
  if (rarity) return 'magic'
  if (category !== 'treasure') return undefined
  return icon === 'gem' ? 'gems' : icon && GOODS_ICONS.includes(icon) ? 'goods' : 'art'
}

/** Includes contents. An unpriced item counts as 0. */
export const getItemsValue = (items: readonly NewItem[]): Fraction =>
  sumFractions(
    items.map(({ value = 0, quantity, contents = [] }) =>
      toFraction(value).mul(quantity).add(getItemsValue(contents)),
    ),
  )

export const getRowItems = (rows: readonly HoardRow[]) => rows.flatMap(({ items }) => items)
const getRowsValue = (rows: readonly HoardRow[]) => getItemsValue(getRowItems(rows))

interface Candidate {
  kind: ItemKind
  item: NewItem
  unitValue: number
}

/** Appends rows without exceeding `request.target`. Budgets are approximate, so they are floats. */
class HoardBuilder {
  readonly #candidates: Candidate[]

  constructor(
    readonly request: HoardRequest,
    readonly rows: HoardRow[],
    readonly random: Random,
  ) {
    this.#candidates = getEffectiveCatalogue(request.entries)
      .flatMap(({ item }) => {
        const kind = getTreasureKind(item)
        const unitValue = getItemsValue([{ ...item, quantity: 1 }]).valueOf()
        return kind && unitValue > 0 ? { kind, item, unitValue } : []
      })
      // The name makes the order, and so the hoard, independent of the order of `entries`.
      .sort((a, b) => b.unitValue - a.unitValue || (a.item.name < b.item.name ? -1 : 1))
  }

  get remainingValue() {
    return maxFraction(ZERO, this.request.target.sub(getRowsValue(this.rows)))
  }

  /** Appends an item of `kinds` worth at most `budget`, and returns its value, or 0 if none is affordable. */
  addItem(kinds: ItemKind[], budget: number, excludedItems = getRowItems(this.rows)): number {
    const limit = Math.min(budget, this.remainingValue.valueOf())
    const excludedNames = new Set(excludedItems.map(({ name }) => name))
    const affordable = this.#candidates.filter(
      ({ kind, item, unitValue }) =>
        kinds.includes(kind) && unitValue <= limit && !excludedNames.has(item.name),
    )
    const getMaxQuantity = ({ kind, item }: Candidate) =>
      kind === 'magic' && item.category === 'consumable'
        ? MAX_CONSUMABLE_QUANTITY
        : PREFERRED_MAX_QUANTITY[kind]
    // A single piece may use half of the budget; a stack must be able to use all of it.
    const closeMatches = affordable.filter(
      (entry) => entry.unitValue * Math.max(2, getMaxQuantity(entry)) >= limit,
    )
    const highestValue = affordable[0]?.unitValue ?? 0
    const pool =
      closeMatches.length > 0
        ? closeMatches
        : affordable.filter(({ unitValue }) => unitValue >= highestValue / 4)
    const candidate = pool[Math.floor(this.random.nextFloat() * pool.length)]
    if (!candidate) return 0

    // A budget above every price is spent on copies, except of a magic item or a container.
    const allowsCopies = closeMatches.length === 0 && candidate.kind !== 'magic'
    const quantity = Math.min(
      Math.floor(limit / candidate.unitValue),
      allowsCopies ? 10_000 : getMaxQuantity(candidate),
    )
    this.rows.push({ kind: candidate.kind, items: [{ ...candidate.item, quantity }] })
    return candidate.unitValue * quantity
  }

  /** Spends `budget` on a few rows of `kind`. */
  addKind(kind: ItemKind, budget: number) {
    let remainingBudget = budget
    const rowCount = this.random.nextInteger(1, 3)
    for (let index = 0; index < rowCount + 2 && remainingBudget > budget / 5; index++) {
      const fraction = index < rowCount - 1 ? 0.35 + 0.4 * this.random.nextFloat() : 1
      remainingBudget -= this.addItem([kind], remainingBudget * fraction)
    }
  }

  /** Makes up the rest of the target with coins or, if `mix` excludes them, with the other kinds. */
  complete(): HoardRow[] {
    const { mix, coins, target, seed } = this.request
    if (mix.coins > 0) {
      const lockedCoinIds = getRowItems(this.rows).flatMap(({ coin }) => coin ?? [])
      const stacks = rollCoins(this.remainingValue, coins, lockedCoinIds, createRandom(`${seed}/coins`))
      this.rows.push(...stacks.map((stack): HoardRow => ({ kind: 'coins', items: [stack] })))
    }
    const kinds = ITEM_KINDS.filter((kind) => mix[kind] > 0)
    for (let index = 0; index < MAX_FILLER_ROW_COUNT && this.remainingValue.mul(50).gt(target); index++)
      if (!this.addItem(kinds, Infinity) && !this.addItem(kinds, Infinity, [])) break
    const getKindIndex = ({ kind }: HoardRow) => TREASURE_KINDS.findIndex((other) => other === kind)
    return this.rows.toSorted((a, b) => getKindIndex(a) - getKindIndex(b))
  }
}

/** Returns `lockedRows` and new rows that bring their value up to `request.target`. Equal inputs give equal rows. */
export function rollHoard(request: HoardRequest, lockedRows: readonly HoardRow[] = []): Result<HoardRow[]> {
  return captureResult(() => {
    const { target, mix, coins, seed } = request
    const maxTarget = toFraction(getMainCoin(coins).value).mul(MAX_TARGET)
    if (target.gt(maxTarget))
      throwDomainError('tooLarge', `A hoard is worth at most ${formatValue(maxTarget, coins)}.`)
    const totalShare = TREASURE_KINDS.reduce((total, kind) => total + mix[kind], 0)
    if (totalShare === 0) throwDomainError('nothing', 'Choose at least one kind of treasure.')

    const builder = new HoardBuilder(request, [...lockedRows], createRandom(seed))
    const getShortfall = (kind: TreasureKind) => {
      const lockedValue = getRowsValue(lockedRows.filter((row) => row.kind === kind)).valueOf()
      return Math.max(0, (target.valueOf() * mix[kind]) / totalShare - lockedValue)
    }
    for (const [index, kind] of ITEM_KINDS.entries()) {
      const shortfall = getShortfall(kind)
      const totalShortfall = ITEM_KINDS.slice(index).reduce(
        (total, pendingKind) => total + getShortfall(pendingKind),
        getShortfall('coins'),
      )
      if (shortfall > 0)
        builder.addKind(kind, (builder.remainingValue.valueOf() * shortfall) / totalShortfall)
    }
    return builder.complete()
  })
}

/** Replaces `row` with another of its kind and about its value. The unlocked coins absorb the difference. */
export function rerollHoardRow(request: HoardRequest, rows: readonly HoardRow[], row: HoardRow): HoardRow[] {
  const keptRows = rows.filter((other) => other !== row && (other.kind !== 'coins' || other.isLocked))
  const builder = new HoardBuilder(request, keptRows, createRandom(request.seed))
  if (row.kind === 'coins' || row.kind === 'table') return builder.complete()

  const budget = getItemsValue(row.items).valueOf() * (1 + 0.3 * builder.random.nextFloat())
  const excludedItems = getRowItems(rows)
  if (
    !builder.addItem([row.kind], budget, excludedItems) &&
    !builder.addItem([row.kind], budget * 4, excludedItems)
  )
    return [...rows]
  // Move the new row to the index of `row`.
  const nextRowIndex = keptRows.findIndex((other) => rows.indexOf(other) > rows.indexOf(row))
  if (nextRowIndex >= 0) keptRows.splice(nextRowIndex, 0, ...keptRows.splice(-1))
  return builder.complete()
}
