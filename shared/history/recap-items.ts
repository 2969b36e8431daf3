import type Fraction from 'fraction.js'
import { formatItemRef } from '../messages/format-events'
import type { EntityRef, ItemRef } from '../model/events'
import type { CampaignState } from '../state/campaign-state'
import { redactForPlayers } from '../players/redaction'
import { getDescendants } from '../state/queries'
import { sumFractions, toFraction, ZERO } from '../util/fractions'
import type { HistoryEntry } from '../model/history-entry'
import { createRecapItemResolver } from './redaction'

/** An item after redaction. `quantity` is negative for a loss. */
export interface RecapItem {
  name: string
  quantity: number
  coin?: string
  /** The total for `quantity`, in the base coin. Undefined if the item is unpriced or unidentified. */
  value?: Fraction
  isUnidentified?: boolean
}

/** The only source of a recap's items, so that every line and total is redacted. */
export interface RecapContext {
  state: CampaignState
  /** Returns an empty array if `item` is hidden. */
  resolveItem(item: ItemRef, sign?: number): RecapItem[]
  /** True if the recap must not name the holder `entity`. */
  isConcealed(entity: EntityRef): boolean
}

/** Returns the unit value that the players see for each item name, which an imitation shares. */
function getVisibleValues(state: CampaignState) {
  return state.memoizeUntilChange('visibleValuesByName', () => {
    const visibleState = redactForPlayers(state)
    const items = visibleState.getAll('holders').flatMap(({ id }) => getDescendants(visibleState, id))
    return new Map(items.flatMap(({ name, value }) => (value === undefined ? [] : [[name, value] as const])))
  })
}

export function createRecapContext(
  state: CampaignState,
  entries: readonly HistoryEntry[],
  includeSecrets: boolean,
): RecapContext {
  const resolvePortions = createRecapItemResolver(state, entries, includeSecrets)
  return {
    state,
    resolveItem(item, sign = 1) {
      // Prefer the current price: a GM often prices an item after adding it.
      const trueValue = (item.coin ? item : (state.get('items', item.id) ?? item)).value
      return resolvePortions(item).map(({ name, quantity: count, isUnidentified }) => {
        const quantity = count * sign
        const unitValue = isUnidentified ? getVisibleValues(state).get(name) : trueValue
        const value = unitValue === undefined ? undefined : toFraction(unitValue).mul(quantity)
        return { name, quantity, coin: item.coin, value, isUnidentified }
      })
    },
    isConcealed({ id, hidden, shownAs }) {
      const holder = state.get('holders', id)
      // Only an unrevealed stash has `shownAs` in its reference.
      return !includeSecrets && Boolean(hidden ?? (holder ? (holder.hidden ?? holder.unrevealed) : shownAs))
    },
  }
}

export const sumItemValues = (items: RecapItem[]) => sumFractions(items.map(({ value }) => value ?? ZERO))

const getUnitValue = ({ value = ZERO, quantity }: RecapItem) => value.valueOf() / quantity

/** Formats each of `items`. Coins are joined into the first element, largest denomination first. */
export function formatRecapItems(items: RecapItem[]): string[] {
  const coins = items.filter(({ coin }) => coin).sort((a, b) => getUnitValue(b) - getUnitValue(a))
  const goods = items.filter(({ coin }) => !coin)
  return [coins.map(formatItemRef).join(' '), ...goods.map(formatItemRef)].filter(Boolean)
}

const getCounterKey = ({ coin, name }: RecapItem) => (coin ? `coin ${coin}` : `item ${name}`)

/** Sums quantities and values by display name or denomination, in insertion order. */
export class ItemCounter {
  readonly #totals = new Map<string, RecapItem>()

  add(items: RecapItem[]) {
    for (const item of items) {
      const key = getCounterKey(item)
      const previous = this.#totals.get(key)
      this.#totals.set(key, {
        ...item,
        quantity: item.quantity + (previous?.quantity ?? 0),
        value: previous?.value?.add(item.value ?? 0) ?? item.value,
      })
    }
    return this
  }

  getQuantity(item: RecapItem): number {
    return this.#totals.get(getCounterKey(item))?.quantity ?? 0
  }

  /** Returns the positive totals, or the absolute values of the negative totals if `sign` is −1. */
  getItems(sign = 1): RecapItem[] {
    return [...this.#totals.values()]
      .filter(({ quantity }) => quantity * sign > 0)
      .map((item) => ({ ...item, quantity: item.quantity * sign, value: item.value?.mul(sign) }))
  }

  format(sign = 1): string[] {
    return formatRecapItems(this.getItems(sign))
  }
}
