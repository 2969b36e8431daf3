import type Fraction from 'fraction.js'
import { formatValue } from '../coins/denominations'
import type { CampaignEvent, ItemRef } from '../model/events'
import { formatList } from '../util/format'
import { sumFractions, toFraction, ZERO } from '../util/fractions'
import { formatRecapItems, ItemCounter, type RecapContext, type RecapItem } from './recap-items'
import { isPartyLocation } from './recap-loot'

interface Trade {
  /** Undefined if the price is secret. */
  value?: Fraction
  goods: RecapItem[]
  purses: string
  /** The coins left or entered the party's possession, and not an unclaimed stash. */
  isPartyMoney: boolean
  /** The number of history entries that were merged into this trade. */
  entryCount: number
}

const TRADE_KINDS = {
  purchase: { moneyAction: 'paid', itemAction: 'bought', coinAction: 'paid' },
  sale: { moneyAction: 'received', itemAction: 'sold', coinAction: 'earned' },
}

function findTrade(context: RecapContext, events: CampaignEvent[], kind: keyof typeof TRADE_KINDS): Trade[] {
  const { moneyAction, itemAction, coinAction } = TRADE_KINDS[kind]
  const payments = events.flatMap((event) =>
    event.type === 'money' && event.what === moneyAction && !event.other ? event : [],
  )
  if (payments.length === 0 || payments.some(({ purse }) => context.isConcealed(purse))) return []
  const itemEvents = events.flatMap((event) => ('how' in event && event.how === itemAction ? event : []))
  if (kind === 'sale' && itemEvents.length === 0) return []
  const itemIds = new Set(itemEvents.map(({ thing }) => thing.id))
  const goods = itemEvents
    // A purchased kit stands for its contents.
    .filter(({ place }) => kind === 'sale' || !itemIds.has(place.inside?.id ?? ''))
    .flatMap(({ thing }) => context.resolveItem(thing))
  // A beast or vehicle is bought by adding it and paying in one change.
  for (const event of events) {
    if (event.type === 'holder' && event.what === 'added' && !context.isConcealed(event.holder))
      goods.push({ name: event.holder.name, quantity: 1 })
  }
  // The total price would reveal that the trade included a hidden item or unrevealed coins.
  const isFullyVisible = (item: ItemRef) =>
    context.resolveItem(item).reduce((total, { quantity }) => total + quantity, 0) === item.quantity
  const canShowPrice =
    itemEvents.every(({ thing }) => isFullyVisible(thing)) &&
    events.every((event) => event.type !== 'lost' || !event.thing.unrevealed || isFullyVisible(event.thing))
  if (!canShowPrice && goods.length === 0) return []
  return [
    {
      value: canShowPrice ? sumFractions(payments.map(({ value }) => toFraction(value))) : undefined,
      goods: new ItemCounter().add(goods).getItems(),
      purses: formatList([...new Set(payments.map(({ purse }) => purse.name))]),
      isPartyMoney: events.some(
        (event) => 'how' in event && event.how === coinAction && isPartyLocation(context, event.place),
      ),
      entryCount: 1,
    },
  ]
}

/** Merges the trades of the same goods by the same purses. */
function mergeTrades(trades: Trade[]): Trade[] {
  const tradesByKey = new Map<string, Trade>()
  for (const trade of trades) {
    const key = JSON.stringify([trade.purses, trade.value === undefined, trade.goods.map(({ name }) => name)])
    const previous = tradesByKey.get(key)
    tradesByKey.set(key, {
      ...trade,
      value: trade.value?.add(previous?.value ?? 0),
      goods: new ItemCounter()
        .add(previous?.goods ?? [])
        .add(trade.goods)
        .getItems(),
      entryCount: (previous?.entryCount ?? 0) + 1,
    })
  }
  return [...tradesByKey.values()]
}

const sumTradeValues = (trades: Trade[]) => sumFractions(trades.map(({ value }) => value ?? ZERO))
const sumPartyMoney = (trades: Trade[]) => sumTradeValues(trades.filter(({ isPartyMoney }) => isPartyMoney))

/** Summarises the payments and sales in `eventLists`, which has the events of each entry, oldest first. */
export function summarizeTrades(context: RecapContext, eventLists: CampaignEvent[][]) {
  const formatMoney = (value: Fraction) => formatValue(value, context.state.settings.coins)
  const formatGoods = (goods: RecapItem[]) => formatList(formatRecapItems(goods))
  const purchases = eventLists.flatMap((events) => findTrade(context, events, 'purchase'))
  const sales = eventLists.flatMap((events) => findTrade(context, events, 'sale'))
  const mergedPurchases = mergeTrades(purchases)
  const spentLines = mergedPurchases.map(({ value, goods, purses, entryCount }) => {
    if (!value) return `On ${formatGoods(goods)} (${purses})`
    const purpose =
      goods.length > 0 ? ` on ${formatGoods(goods)}` : entryCount > 1 ? ` in ${entryCount} payments` : ''
    return `${formatMoney(value)}${purpose} (${purses})`
  })
  if (mergedPurchases.filter(({ value }) => value).length > 1)
    spentLines.push(`${formatMoney(sumTradeValues(purchases))} in all`)
  return {
    spentLines,
    soldLines: mergeTrades(sales).map(
      ({ value, goods }) => formatGoods(goods) + (value ? ` for ${formatMoney(value)}` : ''),
    ),
    spentValue: sumPartyMoney(purchases),
    soldValue: sumPartyMoney(sales),
  }
}
