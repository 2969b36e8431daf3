import type Fraction from 'fraction.js'
import type { CampaignEvent, ItemRef } from '../model/events'
import { formatEventClauses, isChargeEvent } from '../messages/format-events'
import { formatValue } from '../coins/denominations'
import { sanitizeText } from '../util/sanitize-text'
import type { CampaignState } from '../state/campaign-state'
import { isZero } from '../util/fractions'
import { formatCount, formatNumber } from '../util/format'
import { escapeMarkdown } from '../players/markdown'
import type { HistoryEntry } from '../model/history-entry'
import { isGameNightStart, getEffectiveEntries } from './format-entry'
import {
  createRecapContext,
  ItemCounter,
  type RecapContext,
  type RecapItem,
  sumItemValues,
} from './recap-items'
import { LootLedger } from './recap-loot'
import { summarizeTrades } from './recap-trades'

interface RecapSection {
  heading: string
  lines: string[]
}

export interface Recap {
  /** The start time of the game night, in milliseconds since the epoch. */
  at: number
  /** "Day 12", "Days 12 to 14". */
  days: string
  /** The totals and each holder's share, shown before `sections`. */
  summary: RecapSection[]
  /** The non-empty itemised sections. */
  sections: RecapSection[]
}

export function formatRecapMarkdown(title: string, { days, summary, sections }: Recap): string {
  const formattedSections = [...summary, ...sections].map(({ heading, lines }) =>
    [`### ${heading}`, '', ...lines.map((line) => `- ${escapeMarkdown(sanitizeText(line))}`)].join('\n'),
  )
  return [
    `## ${escapeMarkdown(sanitizeText(title))}`,
    days,
    formattedSections.join('\n\n') || 'Nothing was gained, spent or used.',
  ].join('\n\n')
}

/** Returns the entries that start a game night, newest first. */
export const getGameNights = (entries: readonly HistoryEntry[]) =>
  getEffectiveEntries(entries).filter(isGameNightStart)

function formatUsedItems(context: RecapContext, events: CampaignEvent[]): string[] {
  const pieces = new ItemCounter()
  const charges = new ItemCounter()
  for (const event of events) {
    if (event.type === 'lost' && (event.how === 'used' || event.how === 'consumed'))
      pieces.add(context.resolveItem(event.thing))
    // The charges of an unidentified item are secret.
    if (isChargeEvent(event))
      charges.add(context.resolveItem(event.thing).filter(({ isUnidentified }) => !isUnidentified))
  }
  return [
    ...pieces.format(),
    ...charges.getItems().map(({ name, quantity }) => `${formatCount(quantity, 'charge')} of ${name}`),
  ]
}

/** Lists the packs that a carrier set down and has not picked up or moved since. */
function formatSetDownItems(context: RecapContext, events: CampaignEvent[]): string[] {
  const setDownById = new Map<string, { item: ItemRef; holderName: string }>()
  for (const event of events) {
    if (event.type === 'item' && event.what === 'setDown' && !event.place.stash)
      setDownById.set(event.thing.id, { item: event.thing, holderName: event.place.name })
    else if (
      event.type === 'moved' ||
      event.type === 'lost' ||
      (event.type === 'item' && event.what === 'pickedUp')
    )
      setDownById.delete(event.thing.id)
  }
  return [...setDownById.values()].flatMap(({ item, holderName }) =>
    context.resolveItem(item).map(({ name }) => `${name} (${holderName})`),
  )
}

/** Sums the days that each holder went without each need. */
function formatShortages(events: CampaignEvent[]): string[] {
  const shortages = new Map<string, Extract<CampaignEvent, { type: 'wentWithout' }>>()
  for (const event of events) {
    if (event.type !== 'wentWithout') continue
    const key = `${event.need} ${event.holder.id}`
    shortages.set(key, { ...event, days: event.days + (shortages.get(key)?.days ?? 0) })
  }
  return formatEventClauses([...shortages.values()])
}

function formatTotals(
  { state }: RecapContext,
  { netChanges, dropped }: LootLedger,
  { spentValue, soldValue }: { spentValue: Fraction; soldValue: Fraction },
): string[] {
  const formatMoney = (value: Fraction) => formatValue(value, state.settings.coins)
  const gains = [...netChanges.getItems(), ...dropped.getItems(-1)]
  const losses = [...netChanges.getItems(-1), ...dropped.getItems()]
  const sumCoins = (items: RecapItem[]) => sumItemValues(items.filter(({ coin }) => coin))
  const coinLines = Object.entries({
    'Coins gained': sumCoins(gains),
    'Coins from sales': soldValue,
    'Coins spent': spentValue,
    'Coins lost or dropped': sumCoins(losses),
  }).flatMap(([label, value]) => (isZero(value) ? [] : `${label}: ${formatMoney(value)}`))
  const netValue = sumCoins(gains).add(soldValue).sub(spentValue).sub(sumCoins(losses))
  const netSign = netValue.lt(0) ? '−' : netValue.gt(0) ? '+' : ''

  function formatGoodsWorth(label: string, items: RecapItem[]): string[] {
    const goods = items.filter(({ coin }) => !coin)
    const worth = sumItemValues(goods)
    const qualifier = goods.some(({ value }) => !value) ? 'at least ' : ''
    return worth.gt(0) ? [`${label}: worth ${qualifier}${formatMoney(worth)}`] : []
  }
  return [
    ...coinLines,
    ...(coinLines.length > 1 ? [`Coins in all: ${netSign}${formatMoney(netValue.abs())}`] : []),
    ...formatGoodsWorth('Things gained', gains),
    ...formatGoodsWorth('Things lost or dropped', losses),
  ]
}

function formatDayRange(state: CampaignState, nightEntries: HistoryEntry[]): string {
  const firstDay = nightEntries
    .flatMap(({ day, events }) => [
      day,
      ...events.flatMap((event) => (event.type === 'day' ? event.from : [])),
    ])
    .reduce((a, b) => Math.min(a, b), Infinity)
  const lastDay = nightEntries.at(-1)?.day ?? state.settings.day
  return firstDay < lastDay
    ? `Days ${formatNumber(firstDay)} to ${formatNumber(lastDay)}`
    : `Day ${formatNumber(lastDay)}`
}

const toSections = (linesByHeading: Record<string, string[]>): RecapSection[] =>
  Object.entries(linesByHeading).flatMap(([heading, lines]) => (lines.length > 0 ? { heading, lines } : []))

/**
 * Summarises the items gained, spent and used from entry `startSeq` until the next game night. Loot counts as
 * gained when the party takes it, not when the GM adds it to a stash. Unless `secrets` is set, the result is
 * redacted for players.
 */
export function buildRecap(
  state: CampaignState,
  entries: readonly HistoryEntry[],
  startSeq: number,
  { secrets = false } = {},
): Recap {
  const laterEntries = getEffectiveEntries(entries.filter(({ seq }) => seq >= startSeq))
  const context = createRecapContext(state, laterEntries, secrets)
  const nightEntries = laterEntries
    .slice(laterEntries.findLastIndex((entry) => entry.seq > startSeq && isGameNightStart(entry)) + 1)
    .reverse()
  const eventLists = nightEntries.map(({ events }) => events)
  const events = eventLists.flat()
  const trades = summarizeTrades(context, eventLists)
  const recoveredItems = new ItemCounter().add(
    events.flatMap((event) =>
      event.type === 'gained' && event.how === 'recovered' ? context.resolveItem(event.thing) : [],
    ),
  )
  const loot = new LootLedger(context)
  for (const entryEvents of eventLists) loot.addEvents(entryEvents)

  return {
    at: nightEntries[0]?.at ?? 0,
    days: formatDayRange(state, nightEntries),
    summary: toSections({ Totals: formatTotals(context, loot, trades), 'Who got what': loot.formatShares() }),
    sections: toSections({
      Gained: loot.netChanges.format(),
      Spent: trades.spentLines,
      Sold: trades.soldLines,
      Used: formatUsedItems(context, events),
      'Hunger and thirst': formatShortages(events),
      Dropped: [...loot.dropped.format(), ...formatSetDownItems(context, events)],
      'Picked up again': [...loot.dropped.format(-1), ...recoveredItems.format()],
      'Lost or left behind': loot.netChanges.format(-1),
      Notes: secrets ? events.flatMap((event) => (event.type === 'note' ? event.text : [])) : [],
    }),
  }
}
