import * as z from 'zod'
import { amountWithin } from './field-schemas'
import { NEEDS } from './constants'

const text = z.string()
const count = z.number()
const flag = z.literal(true).optional()
const amount = amountWithin(-Infinity, Infinity)

/** A snapshot of a holder, party or container, which may be renamed or deleted before the event is read. */
const entityRef = z.object({
  id: text,
  name: text,
  /** The name shown to the players, if the entity was unidentified. */
  shownAs: text.optional(),
  /** The entity or one of its ancestors was hidden from the players. */
  hidden: flag,
  stash: flag,
  /** The entity is a beast or a vehicle, so messages use the passive voice. */
  hauler: flag,
})
export type EntityRef = z.infer<typeof entityRef>

const itemRef = entityRef.extend({
  quantity: count,
  /** The unit value, in the base coin. */
  value: amount.optional(),
  /** For a coin stack, the denomination's `code`. */
  coin: text.optional(),
  /** For a coin stack, the `owner` that is set on it or on a container of it. */
  owner: entityRef.optional(),
  /** The part of `quantity` that was unrevealed. */
  unrevealed: count.optional(),
  /** Messages state `quantity` even if it is 1. */
  counted: flag,
})
export type ItemRef = z.infer<typeof itemRef>

const locationRef = entityRef.extend({
  /** The location is a stash that a party owns. */
  claimed: flag,
  /** The parent container; absent at the holder's top level. */
  inside: entityRef.optional(),
})
export type LocationRef = z.infer<typeof locationRef>

const optionalRef = entityRef.optional()
const defineEvent = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape })

/** Events are validated because imported campaign files include history. All keys and values are stored on disk. */
export const eventSchema = z.discriminatedUnion('type', [
  defineEvent('moved', {
    thing: itemRef,
    from: locationRef,
    to: locationRef,
    splitFrom: text.optional(),
    mergedInto: text.optional(),
    /** The descendants of a container that moved to another holder. */
    contents: z.array(itemRef).optional(),
  }),
  defineEvent('gained', {
    how: z.enum(['added', 'bought', 'imported', 'recovered', 'earned', 'change']),
    thing: itemRef,
    place: locationRef,
  }),
  defineEvent('lost', {
    how: z.enum(['used', 'deleted', 'sold', 'consumed', 'paid', 'change']),
    thing: itemRef,
    place: locationRef,
    on: optionalRef,
  }),
  defineEvent('item', {
    what: z.enum([
      'edited',
      'renamed',
      'identified',
      'disguised',
      'hid',
      'revealed',
      'worn',
      'wielded',
      'unequipped',
      'split',
      'merged',
      'reordered',
      'setDown',
      'pickedUp',
      'charge',
      'rationed',
      'refilled',
      'lit',
      'extinguished',
      'burnedOut',
      'recharged',
      'attuned',
      'unattuned',
    ]),
    thing: itemRef,
    place: locationRef,
    /** Depending on `what`: the split source, the merge target, the target of a charge, or the previous name. */
    other: optionalRef,
    /** For `recharged`: the formula rolled, and the charges of each piece before and after. */
    recharge: z.strictObject({ formula: text, from: z.int(), to: z.int(), max: z.int() }).optional(),
    /** For `edited`: the labels of the changed fields. */
    details: z.array(text).optional(),
  }),
  defineEvent('holder', {
    what: z.enum([
      'added',
      'edited',
      'removed',
      'reordered',
      'sorted',
      'scouting',
      'away',
      'returned',
      'left',
      'joined',
      'rides',
      'dismounted',
      'hitched',
      'unhitched',
      'heroGained',
      'heroLost',
      'leftBehind',
      'renamed',
      'putAway',
      'broughtBack',
      'hid',
      'revealed',
      'revealedContents',
      'claimed',
      'exchanged',
    ]),
    holder: entityRef,
    other: optionalRef,
  }),
  defineEvent('party', {
    what: z.enum([
      'added',
      'renamed',
      'removed',
      'joined',
      'allied',
      'bonus',
      'watch',
      'watchEnded',
      'combat',
      'combatEnded',
    ]),
    party: entityRef,
    other: optionalRef,
  }),
  defineEvent('effect', {
    what: z.enum(['added', 'edited', 'on', 'off', 'removed', 'expired']),
    name: text,
    target: entityRef,
  }),
  defineEvent('campaign', {
    what: z.enum([
      'renamed',
      'settings',
      'coins',
      'rulesSwitched',
      'ruleSetSaved',
      'ruleSetRemoved',
      'entrySaved',
      'entryRemoved',
      'rollTableSaved',
      'rollTableRemoved',
    ]),
    name: text,
  }),
  // Precedes the coin events of a payment, sale or split. `amount` is `value` formatted in the denominations of
  // that time.
  defineEvent('money', {
    what: z.enum(['paid', 'received', 'split']),
    value: amount,
    amount: text,
    purse: entityRef,
    other: optionalRef,
    reason: text.optional(),
  }),
  defineEvent('debt', {
    what: z.enum(['incurred', 'repaid', 'cancelled']),
    amount: text,
    debtor: entityRef,
    creditor: entityRef,
  }),
  // Precedes the other events of a division. `amount` is the formatted total.
  defineEvent('division', {
    amount: text,
    members: z.array(z.object({ member: entityRef, xp: count.optional() })),
  }),
  defineEvent('time', { seconds: count }),
  defineEvent('day', { from: count, to: count }),
  defineEvent('wentWithout', { holder: entityRef, need: z.enum(NEEDS), days: count }),
  defineEvent('tier', { holder: entityRef, tier: text, worse: z.boolean() }),
  defineEvent('note', { text }),
  defineEvent('gameNight', {}),
])
export type CampaignEvent = z.infer<typeof eventSchema>
