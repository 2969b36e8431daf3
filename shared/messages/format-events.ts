import { TURN_SECONDS } from '../model/time'
import { formatDuration } from '../rules/clock'
import { formatCoinAmount } from '../coins/denominations'
import { capitalizeFirst, formatCount, formatNumber, formatList } from '../util/format'
import { pluralizeName } from '../util/plurals'
import { formatTierPhrase } from '../rules/format-encumbrance'
import { DEFAULT_PARTY_NAME } from '../model/constants'
import type { CampaignEvent, EntityRef, LocationRef, ItemRef } from '../model/events'
import { formatDebtEvent, formatDivisionEvent } from './format-division-events'

type EventOf<Type> = Extract<CampaignEvent, { type: Type }>
type Phrases<Type> = Record<
  Extract<EventOf<Type>, { what: string }>['what'],
  (subject: string, other: string) => string
>

// Phrases begin in lower case, since any of them may follow a semicolon.
const HOLDER_PHRASES: Phrases<'holder'> = {
  added: (name) => `added ${name}`,
  edited: (name) => `edited ${name}`,
  removed: (name) => `removed ${name}`,
  reordered: (name) => `moved ${name} in the marching order`,
  sorted: (name) => `sorted ${name}’s things`,
  scouting: (name) => `${name} went ahead to scout`,
  away: (name) => `${name} is away`,
  returned: (name) => `${name} is back`,
  left: (name, party) => `${name} left ${party} for good`,
  joined: (name, party) => `${name} joined ${party}`,
  rides: (name, bearer) => `${bearer} carries ${name}`,
  dismounted: (name) => `${name} is on foot`,
  hitched: (name, vehicle) => `${name} draws ${vehicle}`,
  unhitched: (name) => `${name} was unhitched`,
  heroGained: (name) => `${name} has the hero bonus`,
  heroLost: (name) => `${name} no longer has the hero bonus`,
  leftBehind: (stash) => `left the loot behind as ${stash}`,
  exchanged: (name) => `${name} exchanged coins for fewer`,
  renamed: (name, previousName) => `renamed ${previousName} to ${name}`,
  putAway: (stash) => `put ${stash} away`,
  broughtBack: (stash) => `${stash} is back on the board`,
  hid: (stash) => `hid ${stash} from the players`,
  revealed: (stash) => `revealed ${stash} to the players`,
  revealedContents: (stash) => `revealed what was new in ${stash}`,
  claimed: (stash, party) => `${stash} now belongs to ${party || 'nobody'}`,
}

const STASH_PHRASES: Partial<Phrases<'holder'>> = {
  reordered: (stash) => `moved ${stash} along the board`,
  sorted: (stash) => `sorted ${stash}`,
  exchanged: (stash) => `exchanged the coins in ${stash} for fewer`,
}

const PARTY_PHRASES: Phrases<'party'> = {
  added: (party) => `added ${party}`,
  renamed: (party, previousName) => `renamed ${previousName} to ${party}`,
  removed: (party) => `removed ${party}`,
  joined: (party, other) => `${party} joined ${other}`,
  allied: (party, other) => `${party} formed an alliance with ${other}`,
  bonus: (_, hero) => (hero ? `chose ${hero} for the hero bonus` : 'the hero bonus goes to the strongest'),
  watch: (_, watcher) => `${watcher} watches our stuff`,
  watchEnded: () => 'Watch Our Stuff ended',
  combat: () => 'the combat phase began',
  combatEnded: () => 'the combat phase ended',
}

const EFFECT_PHRASES: Phrases<'effect'> = {
  added: (name, target) => `cast ${name} on ${target}`,
  edited: (name, target) => `edited ${name} on ${target}`,
  on: (name, target) => `switched ${name} on for ${target}`,
  off: (name, target) => `switched ${name} off for ${target}`,
  removed: (name, target) => `removed ${name} from ${target}`,
  expired: (name, target) => `${name} wore off ${target}`,
}

const CAMPAIGN_PHRASES: Phrases<'campaign'> = {
  renamed: (name) => `renamed the campaign to ${name}`,
  settings: () => 'changed the campaign’s settings',
  coins: () => 'changed the campaign’s coins',
  rulesSwitched: (name) => `switched to ${name}`,
  ruleSetSaved: (name) => `saved the house rule ${name}`,
  ruleSetRemoved: (name) => `removed the house rule ${name}`,
  entrySaved: (name) => `saved ${name} to the catalogue`,
  rollTableSaved: (name) => `saved the roll table ${name}`,
  rollTableRemoved: (name) => `removed the roll table ${name}`,
  entryRemoved: (name) => `removed ${name} from the catalogue`,
}

/** "3 Torches", "40 gp", "Battleaxe". */
export function formatItemRef({
  name,
  quantity,
  coin,
  counted,
}: Pick<ItemRef, 'name' | 'quantity' | 'coin' | 'counted'>): string {
  if (coin) return formatCoinAmount(formatNumber(quantity), coin)
  if (counted && quantity === 1) return `1 ${name}`
  return quantity > 1 ? `${formatNumber(quantity)} ${pluralizeName(name)}` : name
}

/** The default party name is not a proper noun, so it is lower-cased: "Knight gave 5 gp to the party". */
const formatEntityRef = (entity?: EntityRef) =>
  entity?.name === DEFAULT_PARTY_NAME ? entity.name.toLowerCase() : (entity?.name ?? '')

/** A stash, beast or vehicle is never the grammatical subject of an action. */
const isPassive = ({ stash, hauler }: EntityRef) => stash ?? hauler

/** Formats "Thief sold Rope", or "sold Rope from Loot" for a passive `actor`. */
const formatAction = (actor: EntityRef, action: string, preposition = 'from') =>
  isPassive(actor) ? `${action} ${preposition} ${actor.name}` : `${formatEntityRef(actor)} ${action}`

const formatUseTarget = (user: EntityRef, target?: EntityRef) =>
  target ? ` on ${target.id === user.id && !isPassive(user) ? 'themself' : formatEntityRef(target)}` : ''

function formatMoneyEvent({ what, value, amount, purse, other }: EventOf<'money'>): string {
  const amountText = value === 0 ? 'nothing' : amount
  if (what === 'split') return `split ${amountText} from ${formatEntityRef(purse)}`
  if (other)
    return isPassive(purse)
      ? `moved ${amountText} from ${purse.name} to ${formatEntityRef(other)}`
      : `${formatEntityRef(purse)} gave ${amountText} to ${formatEntityRef(other)}`
  if (what === 'paid') return formatAction(purse, `paid ${amountText}`)
  return purse.stash
    ? `${amountText} went to ${purse.name}`
    : `${formatEntityRef(purse)} received ${amountText}`
}

function formatMove(itemsText: string, from: LocationRef, to: LocationRef): string {
  if (from.id === to.id) {
    const action = to.inside
      ? `put ${itemsText} in ${to.inside.name}`
      : `took ${itemsText} out of ${from.inside?.name ?? 'a container'}`
    return formatAction(to, action, to.stash ? 'in' : 'on')
  }
  const inside = to.inside ? ` (${to.inside.name})` : ''
  if (from.stash && to.stash) return `moved ${itemsText} from ${from.name} to ${to.name}${inside}`
  if (from.stash)
    return `${to.name} took ${itemsText} from ${from.name}${to.inside ? ` into ${to.inside.name}` : ''}`
  return to.stash
    ? `${from.name} left ${itemsText} in ${to.name}${inside}`
    : `${from.name} gave ${itemsText} to ${to.name}${inside}`
}

/** Formats one event. `subject` replaces its item or name, so that similar events can share a clause. */
function formatClause(event: CampaignEvent, subject: string, isPlural = false): string {
  switch (event.type) {
    case 'moved':
      return formatMove(subject, event.from, event.to)
    case 'gained': {
      const name = event.place.name
      if (event.how === 'added') return `added ${subject} to ${name}`
      if (event.how === 'recovered') return formatAction(event.place, `recovered ${subject}`, 'for')
      if (event.how === 'imported') return `imported ${subject} to ${name}`
      return formatAction(event.place, `${event.how === 'bought' ? 'bought' : 'received'} ${subject}`, 'for')
    }
    case 'lost': {
      const name = event.place.name
      if (event.how === 'deleted') return `deleted ${subject} from ${name}`
      if (event.how === 'consumed') return `${subject} used up`
      const action = `${event.how === 'change' ? 'handed over' : event.how} ${subject}`
      return formatAction(event.place, action) + formatUseTarget(event.place, event.on)
    }
    case 'item': {
      const location = event.place
      const formatEquipAction = (action: string, state: string) =>
        location.stash ? `marked ${subject} as ${state}` : `${location.name} ${action} ${subject}`
      return {
        edited: event.details
          ? `changed the ${formatList(event.details)} of ${subject}`
          : `edited ${subject}`,
        renamed: `renamed ${event.other?.name} to ${subject}`,
        identified: `${event.other?.name} was identified as ${subject}`,
        disguised: `the players know ${subject} as ${event.thing.shownAs}`,
        hid: `hid ${subject} from the players`,
        revealed: `revealed ${subject} to the players`,
        worn: formatEquipAction('put on', 'worn'),
        wielded: formatEquipAction('took up', 'wielded'),
        unequipped: formatEquipAction('put away', 'not in use'),
        split: `split off ${subject}`,
        merged: `merged ${subject} into one stack`,
        reordered: `reordered ${subject}`,
        setDown: formatEquipAction('dropped', 'dropped'),
        pickedUp: formatEquipAction('picked up', 'picked up'),
        charge: formatAction(location, `used ${subject}`) + formatUseTarget(location, event.other),
        rationed: `${subject} used up`,
        lit: formatAction(location, `lit ${subject}`, 'in'),
        extinguished: formatAction(location, `put out ${subject}`, 'in'),
        burnedOut: `${subject} went out`,
        refilled: `refilled ${subject}`,
        recharged: `${subject} recharged${event.recharge ? ` from ${event.recharge.from} to ${event.recharge.to} of ${event.recharge.max} (${event.recharge.formula})` : ''}`,
        attuned: `${location.name} attuned to ${subject}`,
        unattuned: `${location.name} is no longer attuned to ${subject}`,
      }[event.what]
    }
    case 'holder': {
      const stashPhrase = event.holder.stash && STASH_PHRASES[event.what]
      return (stashPhrase ?? HOLDER_PHRASES[event.what])(event.holder.name, formatEntityRef(event.other))
    }
    case 'party':
      return PARTY_PHRASES[event.what](formatEntityRef(event.party), formatEntityRef(event.other))
    case 'effect':
      return EFFECT_PHRASES[event.what](subject, formatEntityRef(event.target))
    case 'campaign':
      return CAMPAIGN_PHRASES[event.what](subject, '')
    case 'money':
      return formatMoneyEvent(event) + (event.reason ? ` (${event.reason})` : '')
    case 'debt':
      return formatDebtEvent(event, formatEntityRef)
    case 'division':
      return formatDivisionEvent(event, formatEntityRef)
    case 'time':
      return `${formatDuration(event.seconds, event.seconds === TURN_SECONDS)} passed`
    case 'day':
      return event.to - event.from === 1
        ? `day ${event.from} ended`
        : `days ${event.from} to ${event.to - 1} passed`
    case 'wentWithout':
      return `${subject} went without ${event.need}${event.days > 1 ? ` for ${event.days} days` : ''}`
    case 'tier':
      return `${subject} ${isPlural ? 'are' : 'is'} now ${formatTierPhrase(event.tier)}`
    case 'note':
      return event.text
    case 'gameNight':
      return 'a game night began'
  }
}

/** The `what` values of item events that are formatted without a quantity. */
const EVENTS_WITHOUT_QUANTITY = ['edited', 'renamed', 'identified', 'disguised']

/** In a charge event, `thing.quantity` counts charges and not pieces. */
export const isChargeEvent = (
  event: CampaignEvent,
): event is EventOf<'item'> & { what: 'charge' | 'rationed' } =>
  event.type === 'item' && (event.what === 'charge' || event.what === 'rationed')

/** The subjects of these events are holders, and their list is never truncated. */
const hasHolderSubject = (event: CampaignEvent) => event.type === 'wentWithout' || event.type === 'tier'

function formatSubject(event: CampaignEvent): string {
  if (isChargeEvent(event)) {
    return `${formatCount(event.thing.quantity, 'charge')} of ${event.thing.name}`
  }
  if (event.type === 'item' && EVENTS_WITHOUT_QUANTITY.includes(event.what)) return event.thing.name
  if ('thing' in event) return formatItemRef(event.thing)
  return hasHolderSubject(event) ? event.holder.name : 'name' in event ? event.name : ''
}

/** Coin movements are omitted because the payment or exchange event summarises them. */
const isPaymentDetail = (event: CampaignEvent) =>
  (event.type === 'gained' || event.type === 'lost') && ['change', 'paid', 'earned'].includes(event.how)

const getEventQuantity = (event?: CampaignEvent) => (event && 'thing' in event ? event.thing.quantity : 0)
const withQuantity = (event: CampaignEvent, quantity: number): CampaignEvent =>
  'thing' in event ? { ...event, thing: { ...event.thing, quantity } } : event

interface EventGroup {
  event: CampaignEvent
  subject: string
  isTruncated: boolean
  isPlural: boolean
}

const MAX_LISTED_SUBJECTS = 3
const MAX_CLAUSES = 6

/** Formats `events` as clauses, grouping similar events: "Thief gave Rope and 3 Torches to Wizard". */
function formatClauses(events: readonly CampaignEvent[], maxSubjects = MAX_LISTED_SUBJECTS): string[] {
  const groups = new Map<string, { event: CampaignEvent; bySubject: Map<string, CampaignEvent> }>()
  const gainedItemIds = new Set<string | undefined>()
  for (const event of events) {
    if (isPaymentDetail(event)) continue
    // Omit a kit's contents. The kit's own event always precedes theirs.
    if (event.type === 'gained' && event.how !== 'imported') {
      gainedItemIds.add(event.thing.id)
      if (event.place.inside && gainedItemIds.has(event.place.inside.id)) continue
    }
    const key = formatClause(event, '\0')
    const group = groups.get(key) ?? { event, bySubject: new Map<string, CampaignEvent>() }
    // Sum the quantities of events with the same subject: three of "3 Rations" become "9 Rations".
    const subject = formatSubject(withQuantity(event, 1))
    group.bySubject.set(
      subject,
      withQuantity(event, getEventQuantity(event) + getEventQuantity(group.bySubject.get(subject))),
    )
    groups.set(key, group)
  }
  const eventGroups = [...groups.values()].map(({ event, bySubject }) => {
    const subjects = [...bySubject.values()].map(formatSubject)
    const isTruncated = subjects.length > maxSubjects && !hasHolderSubject(event)
    const listedSubjects = isTruncated
      ? [...subjects.slice(0, 2), `${formatNumber(subjects.length - 2)} more`]
      : subjects
    return { event, subject: formatList(listedSubjects), isTruncated, isPlural: subjects.length > 1 }
  })
  return formatGroups(eventGroups)
}

/** Formats `groups`, merging equal transfers to several carriers: "Thief gave 6 Arrows each to Knight and Wizard". */
function formatGroups(groups: EventGroup[]): string[] {
  const clauses = new Map<string | number, EventGroup & { recipientNames: string[] }>()
  groups.forEach((group, index) => {
    const { event, subject, isTruncated } = group
    const isTransfer =
      !isTruncated &&
      event.type === 'moved' &&
      event.from.id !== event.to.id &&
      !event.to.stash &&
      !event.to.inside
    const key = isTransfer ? `${event.from.id} ${subject}` : index
    const clause = clauses.get(key) ?? { ...group, recipientNames: [] }
    if (isTransfer) clause.recipientNames.push(event.to.name)
    clauses.set(key, clause)
  })
  return [...clauses.values()].map(({ event, subject, isPlural, recipientNames }) =>
    event.type === 'moved' && recipientNames.length > 1
      ? formatMove(`${subject} each`, event.from, { ...event.to, name: formatList(recipientNames) })
      : formatClause(event, subject, isPlural),
  )
}

/** Formats `events` as capitalised clauses, for display on separate lines. */
export const formatEventClauses = (events: readonly CampaignEvent[]) =>
  formatClauses(events).map(capitalizeFirst)

/** Like `formatEventClauses`, but never truncates a list to "and 5 more". */
export const formatFullClauses = (events: readonly CampaignEvent[]) =>
  formatClauses(events, Infinity).map(capitalizeFirst)

/** True if `formatChange` omits part of `events`. */
export const isChangeTruncated = (events: readonly CampaignEvent[]) =>
  events.length > MAX_LISTED_SUBJECTS &&
  formatChange(events) !== capitalizeFirst(formatClauses(events, Infinity).join('; '))

/** "Thief gave 3 Torches to Wizard; Wizard is now Burdened". */
export function formatChange(events: readonly CampaignEvent[]): string {
  const clauses = formatClauses(events)
  const overflowCount = clauses.length - MAX_CLAUSES
  const visibleClauses =
    overflowCount > 1
      ? [...clauses.slice(0, MAX_CLAUSES), `and ${formatNumber(overflowCount)} more`]
      : clauses
  // A note is user text, so its case is preserved.
  return events[0]?.type === 'note' ? visibleClauses.join('; ') : capitalizeFirst(visibleClauses.join('; '))
}
