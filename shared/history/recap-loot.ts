import type Fraction from 'fraction.js'
import { formatValue, getCoinCount, getPriceCoins, toCoinCounts } from '../coins/denominations'
import type { CampaignEvent, EntityRef, ItemRef, LocationRef } from '../model/events'
import { formatList } from '../util/format'
import { toFraction, ZERO } from '../util/fractions'
import { getEventItems } from './format-entry'
import { ItemCounter, type RecapContext, type RecapItem, sumItemValues } from './recap-items'

/** Events do not record `droppedOnDay`, so a removed stash is recognised by its generated name. */
const isDroppedStash = ({ state }: RecapContext, { id, name, stash }: LocationRef) =>
  stash && (state.get('holders', id)?.droppedOnDay !== undefined || /^Dropped on day \d+$/.test(name))

export const isPartyLocation = (context: RecapContext, location: LocationRef) =>
  !location.stash ||
  (location.claimed === true && !context.isConcealed(location) && !isDroppedStash(context, location))

/** The items of an added or removed holder are not loot, nor is the change from a payment or a coin exchange. */
const isExcludedFromLoot = (event: CampaignEvent) =>
  (event.type === 'holder' && ['added', 'removed', 'exchanged'].includes(event.what)) ||
  (event.type === 'money' && event.what === 'paid' && !event.other)

/** Returns the source and destination of the items in `event`. An absent side is outside the campaign. */
function getTransfer(event: CampaignEvent, isSale: boolean): { from?: LocationRef; to?: LocationRef } {
  if (event.type === 'moved') return event
  if (
    event.type === 'gained' &&
    (['added', 'change'].includes(event.how) || (event.how === 'earned' && !isSale))
  )
    return { to: event.place }
  return event.type === 'lost' && ['deleted', 'change'].includes(event.how) ? { from: event.place } : {}
}

/** Replaces coins that moved in both directions by their net value: −1 pp and +5 gp become −5 gp. */
function cancelChange({ state }: RecapContext, coinItems: RecapItem[]): RecapItem[] {
  const counter = new ItemCounter().add(coinItems)
  if (counter.getItems(1).length === 0 || counter.getItems(-1).length === 0) return coinItems
  const netValue = sumItemValues(coinItems)
  const priceCoins = getPriceCoins(state.settings.coins)
  const counts = toCoinCounts(netValue.abs(), priceCoins)
  return priceCoins.map(({ id, name, code, value }) => {
    const quantity = getCoinCount(counts, id) * Number(netValue.s)
    return { name, coin: code, quantity, value: toFraction(value).mul(quantity) }
  })
}

/** What one holder or party received. */
interface Share {
  name: string
  coinValue: Fraction
  goods: ItemCounter
}

/** Accumulates what entered and left the party's possession, and who received it. */
export class LootLedger {
  /** Gains are positive and losses negative. */
  readonly netChanges = new ItemCounter()
  /** Items dropped by a plan are positive, and items recovered from an earlier drop are negative. */
  readonly dropped = new ItemCounter()
  readonly #shares = new Map<string, Share>()
  readonly #context: RecapContext

  constructor(context: RecapContext) {
    this.#context = context
  }

  /** Records the `events` of one history entry. */
  addEvents(events: CampaignEvent[]) {
    if (events.some(isExcludedFromLoot)) return
    const context = this.#context
    const isSale = events.some((event) => event.type === 'lost' && event.how === 'sold')
    const toPartySide = (location?: LocationRef) =>
      location && isPartyLocation(context, location) ? location : undefined
    const transfers = events.flatMap((event) => {
      const { from, to } = getTransfer(event, isSale)
      const source = toPartySide(from)
      const target = toPartySide(to)
      const isDrop = from && to && [from, to].some((location) => isDroppedStash(context, location))
      return source || target ? getEventItems(event).map((ref) => ({ ref, source, target, isDrop })) : []
    })
    // If one side of a gift or split is hidden, the other side alone would read as a gain or loss.
    const isPartlyHidden =
      events.some(({ type }) => type === 'money') &&
      transfers.some(({ ref }) => ref.coin && context.resolveItem(ref).length === 0)
    if (isPartlyHidden) return

    const coinChanges: RecapItem[] = []
    for (const { ref, source, target, isDrop } of transfers) {
      const sign = Number(Boolean(target)) - Number(Boolean(source))
      if (isDrop) {
        this.dropped.add(context.resolveItem(ref, -sign))
        continue
      }
      this.#updateShares(ref, source, target)
      if (sign === 0) continue
      for (const item of context.resolveItem(ref, sign)) {
        if (item.coin) coinChanges.push(item)
        else this.netChanges.add([item])
      }
    }
    this.netChanges.add(cancelChange(context, coinChanges))
  }

  /** "Knight: 40 gp, Chest and 3 Pearls". */
  formatShares(): string[] {
    const { state } = this.#context
    return [...this.#shares.values()]
      .flatMap(({ name, coinValue, goods }) => {
        const parts = [
          ...(coinValue.gt(0) ? [formatValue(coinValue, state.settings.coins)] : []),
          ...goods.format(),
        ]
        return parts.length > 0 ? `${name}: ${formatList(parts)}` : []
      })
      .sort((a, b) => a.localeCompare(b, 'en'))
  }

  #getShare({ id, name }: EntityRef): Share {
    const share = this.#shares.get(id) ?? { name, coinValue: ZERO, goods: new ItemCounter() }
    this.#shares.set(id, Object.assign(share, { name }))
    return share
  }

  #updateShares(ref: ItemRef, source?: LocationRef, target?: LocationRef) {
    for (const item of this.#context.resolveItem(ref)) this.#transferShare(item, ref, source, target)
  }

  #transferShare(item: RecapItem, ref: ItemRef, source?: LocationRef, target?: LocationRef) {
    const owner = item.coin && ref.owner && !this.#context.isConcealed(ref.owner) ? ref.owner : undefined
    const [sourceShare, targetShare] = [source, target].map((side) => side && this.#getShare(owner ?? side))
    if (item.coin) {
      if (sourceShare) sourceShare.coinValue = sourceShare.coinValue.sub(item.value ?? 0)
      if (targetShare) targetShare.coinValue = targetShare.coinValue.add(item.value ?? 0)
      return
    }
    // Only goods gained in this game night follow a hand-over; older gear is not a share.
    const quantity = Math.min(item.quantity, sourceShare?.goods.getQuantity(item) ?? Infinity)
    sourceShare?.goods.add([{ name: item.name, quantity: -quantity }])
    targetShare?.goods.add([{ name: item.name, quantity }])
  }
}
