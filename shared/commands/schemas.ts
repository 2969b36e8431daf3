import * as z from 'zod'
import { durationSchema } from '../model/time-schemas'
import * as field from '../model/field-schemas'
import { formatCampaignLimit, LIMITS } from '../model/limits'
import {
  effectInputSchema,
  newItemSchema,
  holderProfileSchema,
  settingsSchema,
  tagSchema,
  itemFieldsSchema,
} from '../model/schema'
import { NEEDS } from '../model/constants'
import { denominationsSchema, ruleSystemSchema } from '../model/rule-schema'
import { rollTableInputSchema } from '../model/roll-table-schema'
import type { Patch } from '../util/patch'
import { DIVISION_COMMAND_SCHEMAS } from './division-schemas'

const { id, ids, flag } = field

function toPatchSchema<Shape extends Record<string, z.ZodType>>(schema: z.ZodObject<Shape>) {
  const shape = Object.entries(schema.shape).map(([key, type]) => [
    key,
    type instanceof z.ZodOptional ? type.nullable() : type.optional(),
  ])
  return z.strictObject(Object.fromEntries(shape)) as unknown as z.ZodType<Patch<z.infer<z.ZodObject<Shape>>>>
}

const defineCommand = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape })

/** Accepts any number, so that `checkQuantity` rejects a fraction with its own message. */
const quantity = z.number()
const newItems = z.array(newItemSchema).max(LIMITS.stacks, formatCampaignLimit(LIMITS.stacks, 'stacks'))
/** The id of the sibling to insert before, or null to append. */
const before = id.nullable()
const kind = z.enum(['character', 'beast', 'vehicle', 'stash'])
/** Shown with the payment in the history. */
const reason = field.text(LIMITS.name).optional()
const counts = z.record(id, field.integerWithin(0, LIMITS.pieces))

const singleCommandSchema = z.discriminatedUnion('type', [
  defineCommand('addItems', { to: id, items: newItems, before: before.optional() }),
  defineCommand('editItems', { itemIds: ids, set: toPatchSchema(itemFieldsSchema.extend({ quantity })) }),
  defineCommand('tagItems', {
    itemIds: ids,
    add: z.array(tagSchema).max(LIMITS.tags),
    remove: z.array(tagSchema).max(1000),
  }),
  defineCommand('deleteItems', { itemIds: ids }),
  defineCommand('useItem', { itemId: id, on: id.optional() }),
  defineCommand('adjustQuantity', { itemId: id, delta: quantity }),
  defineCommand('recoverAmmunition', { holderIds: z.array(id).max(LIMITS.holders) }),
  defineCommand('refillCharges', { itemIds: ids }),
  defineCommand('setAttuned', { itemId: id, attuned: z.boolean() }),

  defineCommand('moveItems', {
    itemIds: ids,
    to: id,
    before: before.optional(),
    quantity: quantity.optional(),
    ignoreCapacity: flag,
  }),
  defineCommand('applyPlan', {
    partyId: id,
    /** Without `to`, an item in a stash stays in that stash, and any other moves to the current day's dropped stash. */
    moves: z.array(z.strictObject({ itemId: id, from: id, quantity, to: id.optional() })).max(LIMITS.stacks),
    /** The highest tier index allowed for each carrier. */
    tierLimits: z
      .array(z.strictObject({ holderId: id, tier: field.integerWithin(0, 100) }))
      .max(LIMITS.holders),
  }),
  defineCommand('splitStack', { itemId: id, quantity }),
  /** Merges `sourceIds`, or by default every matching sibling, into `itemId`. */
  defineCommand('mergeStacks', { itemId: id, sourceIds: ids.optional() }),
  defineCommand('gatherStacks', { itemId: id, partyId: id.optional(), ignoreCapacity: flag }),
  defineCommand('distributeStack', { itemId: id, among: z.array(id).max(LIMITS.holders) }),
  defineCommand('sortItems', { locationId: id, by: z.enum(['name', 'weight', 'value', 'valuePerWeight']) }),

  defineCommand('addHolder', {
    kind,
    partyId: id.optional(),
    profile: holderProfileSchema,
    items: newItems.optional(),
  }),
  defineCommand('editHolder', { holderId: id, set: toPatchSchema(holderProfileSchema) }),
  defineCommand('removeHolder', { holderId: id }),
  defineCommand('reorderHolder', { holderId: id, before }),
  defineCommand('setPresence', { holderId: id, presence: z.enum(['present', 'scouting', 'away']) }),
  defineCommand('setMount', { holderId: id, bearerId: id.nullable(), bodyWeight: field.amount.optional() }),
  defineCommand('setDrawnVehicle', { holderId: id, vehicleId: id.nullable() }),
  defineCommand('claimStash', { holderId: id, partyId: id.nullable() }),
  defineCommand('revealStash', { holderId: id }),
  defineCommand('revealItems', { itemIds: ids }),
  defineCommand('stashLoot', { name: field.name }),

  defineCommand('addParty', { name: field.name }),
  defineCommand('renameParty', { partyId: id, name: field.name }),
  defineCommand('removeParty', { partyId: id }),
  /** With `includeLinked`, the holder's mount, riders and draught team leave too. */
  defineCommand('leaveParty', { holderId: id, includeLinked: flag }),
  defineCommand('moveToParty', { holderId: id, partyId: id }),
  defineCommand('joinParties', { partyId: id, into: id, alliance: flag }),
  defineCommand('giveHeroBonus', { partyId: id, holderId: id.nullable() }),
  defineCommand('setWatcher', { partyId: id, watcherId: id.nullable() }),
  defineCommand('setCombatPhase', { partyId: id, on: z.boolean() }),

  defineCommand('addEffect', { effect: effectInputSchema }),
  defineCommand('editEffect', { effectId: id, set: toPatchSchema(effectInputSchema) }),
  defineCommand('removeEffect', { effectId: id }),

  // `purse` is a holder id or a party id: see `getPurseStacks`.
  defineCommand('addCoins', { purse: id, counts, reason }),
  defineCommand('payCoins', { purse: id, value: field.value, includeOutOfReach: flag, reason }),
  defineCommand('giveCoins', {
    purse: id,
    to: id,
    counts,
    includeOutOfReach: flag,
    inPlace: flag,
    loan: flag,
    reason,
  }),
  defineCommand('exchangeCoins', { holderId: id }),
  defineCommand('splitCoins', {
    purse: id,
    shares: z.array(z.strictObject({ to: id, share: field.amount })).max(LIMITS.holders),
    makeChange: z.boolean(),
    includeOutOfReach: flag,
    /** Changes only the coins' `owner`. Defaults to `isSplitInPlaceByDefault`. */
    inPlace: z.boolean().optional(),
  }),
  ...DIVISION_COMMAND_SCHEMAS,
  defineCommand('setCoins', { coins: denominationsSchema }),
  defineCommand('buyItem', { item: newItemSchema, to: id, purse: id, before: before.optional() }),
  defineCommand('sellItems', {
    itemIds: ids,
    percent: field.amountWithin(0, 1000),
    quantity: quantity.optional(),
    purse: id.optional(),
  }),

  /** Ends a day, as `endDay` does by default, at each day boundary. */
  defineCommand('advanceTime', { seconds: durationSchema }),
  defineCommand('setTimeLeft', { itemId: id, seconds: durationSchema }),
  defineCommand('endDay', {
    days: field.integerWithin(1, LIMITS.daysAtOnce),
    provided: z.array(z.enum(NEEDS)).max(NEEDS.length).optional(),
    sharing: flag,
    /** Records wages as debts, even if the fund can pay them. */
    oweWages: flag,
  }),

  defineCommand('saveEntries', { items: newItems, replacing: id.optional() }),
  defineCommand('removeEntry', { entryId: id }),

  /** Unlike `addItems`, the items are unrevealed even in a stash that a party owns. */
  defineCommand('addTreasure', { holderId: id, items: newItems }),
  defineCommand('saveRollTable', { table: rollTableInputSchema, replacing: id.optional() }),
  defineCommand('removeRollTable', { tableId: id }),

  defineCommand('importItems', {
    // With `create`, `to` is a placeholder for the new holder's id. An item's `owner` may use it too.
    groups: z
      .array(
        z.strictObject({
          to: id,
          create: z.strictObject({ kind, profile: holderProfileSchema }).optional(),
          items: newItems,
        }),
      )
      .max(LIMITS.holders, formatCampaignLimit(LIMITS.holders, 'holders')),
    partyId: id.optional(),
  }),
  defineCommand('updateCharacter', {
    holderId: id,
    set: toPatchSchema(holderProfileSchema),
    items: newItems,
    restToLoot: flag,
  }),

  defineCommand('saveRuleSet', { ruleSet: ruleSystemSchema }),
  defineCommand('switchRules', { rulesId: id }),
  defineCommand('removeRuleSet', { rulesId: id }),

  defineCommand('editSettings', {
    set: toPatchSchema(
      settingsSchema.pick({
        name: true,
        metric: true,
        tracksLight: true,
        showsTimeLeft: true,
        edition: true,
      }),
    ),
  }),
  defineCommand('addNote', { text: field.text(LIMITS.notes).regex(/\S/, 'A note needs some text.') }),
  defineCommand('startGameNight', {}),
])

export const commandSchema = z.discriminatedUnion('type', [
  ...singleCommandSchema.options,
  /** Applies `commands` atomically, as one change. */
  defineCommand('batch', { commands: z.array(singleCommandSchema).max(LIMITS.stacks) }),
])

export type Command = z.infer<typeof commandSchema>
export type SingleCommand = z.infer<typeof singleCommandSchema>
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>
