import * as z from 'zod'
import { durationSchema, flameSchema } from './time-schemas'
import { DAY_SECONDS } from './time'
import { denominationsSchema, ruleSystemSchema } from './rule-schema'
import { rollTableSchema } from './roll-table-schema'
import * as field from './field-schemas'
import { FORMAT_VERSION, LIMITS, formatCampaignLimit } from './limits'
import { CATEGORIES, ICONS, NEEDS, PLAN_MARKS, RARITIES, type TableName } from './constants'

const { flag } = field
const notes = field.text(LIMITS.notes).optional()

export const tagSchema = field.text(40).min(1, 'A tag cannot be empty.')

/** An item's effect on its bearer. `atLeast` raises the score to `amount`, and is valid only for `score`. */
const itemEffectSchema = z.strictObject({
  on: z.enum(['score', 'capacity', 'load']),
  operation: z.enum(['add', 'times', 'atLeast']),
  amount: field.signedAmount,
  /** The maximum to which an `add` raises the score. */
  upTo: field.amount.optional(),
})
export type ItemEffect = z.infer<typeof itemEffectSchema>

/** The item fields that do not depend on location or quantity. Stacks merge only if all of them are equal. */
export const itemFieldsSchema = z.strictObject({
  name: field.name,
  category: z.enum(CATEGORIES),
  /** The weight of `per` pieces. Absent: the system's default, or unknown. */
  weight: field.amount.optional(),
  per: field.quantity.optional(),
  /** The unit value, in the base coin. Absent: unpriced. */
  value: field.value.optional(),
  icon: z.enum(ICONS).optional(),
  notes,
  tags: z.array(tagSchema).max(LIMITS.tags, `An item has at most ${LIMITS.tags} tags.`).optional(),
  indivisible: flag,
  equipped: z.enum(['worn', 'wielded']).optional(),
  /** A character id or party id. Absent: inherited from the parent location. */
  owner: field.id.optional(),
  /** The denomination's id; present exactly when the category is `coin`. */
  coin: field.id.optional(),
  /** The daily need that one piece satisfies, or one charge if the item has charges. */
  supply: z.enum(NEEDS).optional(),
  /** Charges per piece. */
  charges: z
    .strictObject({
      left: field.integerWithin(0, 10_000),
      max: field.integerWithin(1, 10_000),
      dawn: flag,
      /** With `dawn`: the dice formula of the charges regained, e.g. "1d6+1". Absent: all of them. */
      recharge: field.text(40).optional(),
    })
    .optional(),
  rarity: z.enum(RARITIES).optional(),
  /** The item requires attunement. */
  attunement: flag,
  /** The character who carries the item is attuned to it. */
  attuned: flag,
  /** Applies while the item is equipped, and attuned if it requires attunement. */
  effect: itemEffectSchema.optional(),
  plan: z.enum(PLAN_MARKS).optional(),
  /** In seconds. Absent: the rule system's burn time for an item of this name, if any. */
  burnTime: durationSchema.optional(),

  // `CONTAINER_ONLY_FIELDS`. A container always has a quantity of 1.
  holds: field.amount.optional(),
  weightless: flag,
  bonus: field.amount.optional(),
  ignores: field.amount.optional(),
  setDown: flag,

  /** The name that players see while it is unidentified. */
  shownAs: field.name.optional(),
  gmNotes: notes,
  hidden: flag,
})
export type ItemFields = z.infer<typeof itemFieldsSchema>

export const itemSchema = itemFieldsSchema.extend({
  id: field.id,
  /** The id of a holder or a container. */
  parent: field.id,
  order: field.order,
  quantity: field.quantity,
  /** In a stash only: the number of pieces that the players have not been shown. At most `quantity`. */
  unrevealed: field.quantity.optional(),
  /** For an item with `shownAs`: the fields of the real item of that name, which outlast that item. */
  appearance: itemFieldsSchema.optional(),
  flame: flameSchema.optional(),
})
export type Item = z.infer<typeof itemSchema>

/** An item tree that has not been inserted into a campaign. */
export type NewItem = ItemFields & { quantity: number; contents?: NewItem[] }

// The recursion is bounded by `depth`, so deeper input is rejected without being traversed.
function createNewItemSchema(depth: number): z.ZodType<NewItem> {
  const contents =
    depth === 0
      ? z.array(z.never(`Containers nest at most ${LIMITS.depth} deep.`))
      : z.array(z.lazy(() => createNewItemSchema(depth - 1))).max(LIMITS.stacks)
  return itemFieldsSchema.extend({ quantity: field.quantity, contents: contents.optional() })
}
export const newItemSchema = createNewItemSchema(LIMITS.depth)

/** `item.quantity` is the default purchase quantity. An entry with `contents` is a kit. */
export const catalogueEntrySchema = z.strictObject({ id: field.id, item: newItemSchema })
export type CatalogueEntry = z.infer<typeof catalogueEntrySchema>

/** The holder fields that the holder form edits. */
export const holderProfileSchema = z.strictObject({
  name: field.name,
  /** The subtitle, e.g. "Mercenary". */
  title: field.text(LIMITS.name).optional(),
  score: field.signedAmount.optional(),
  /** An explicit capacity for a beast or vehicle. Takes precedence over `score`. */
  capacity: field.amount.optional(),
  size: field.id.optional(),
  powerfulBuild: flag,
  quadruped: flag,
  speed: field.speed.optional(),
  bodyWeight: field.amount.optional(),
  hero: flag,
  /** Absent: food and water for a character, feed for a beast. */
  needs: z.array(z.enum(NEEDS)).max(NEEDS.length).optional(),
  /** Characters only: the weight in a division of treasure. Absent: 1. */
  share: field.amount.optional(),
  /** Characters only: a retainer, who earns half XP from treasure. */
  hireling: flag,
  /** Characters only: paid from the party fund for each day, in the base coin. */
  wage: field.value.optional(),
  /** Identifies the character in the file it was imported from. */
  source: field.text(LIMITS.name).optional(),
  /** Stashes only: hidden from the players. */
  hidden: flag,
  /** Stashes only: has no column on the board. */
  putAway: flag,
})
export type HolderProfile = z.infer<typeof holderProfileSchema>

export const holderSchema = holderProfileSchema.extend({
  id: field.id,
  kind: z.enum(['character', 'beast', 'vehicle', 'stash']),
  order: field.order,
  /** Required for a carrier. For a stash, the party that owns its contents, if any. */
  party: field.id.optional(),
  presence: z.enum(['scouting', 'away']).optional(),
  rides: field.id.optional(),
  draws: field.id.optional(),
  /** A `rides` or `draws` link that is restored when both holders have the same `presence` again. */
  suspendedLink: z.strictObject({ type: z.enum(['rides', 'draws']), targetId: field.id }).optional(),
  /** Ammunition used since the last recovery. `item` is a copy, because the stack may have been used up. */
  spentAmmunition: z
    .array(
      z.strictObject({ item: itemFieldsSchema, parent: field.id, quantity: field.quantity, hidden: flag }),
    )
    .max(LIMITS.spentAmmunition)
    .optional(),
  /** Marks an abandoned stash (from Run for it or Leave behind), with the in-game day of its creation. */
  droppedOnDay: field.integerWithin(0, LIMITS.day).optional(),
  /** Stashes only: the players have not been shown its name and description. */
  unrevealed: flag,
})
export type Holder = z.infer<typeof holderSchema>

export const partySchema = z.strictObject({
  id: field.id,
  name: field.name,
  order: field.order,
  /** The id of the hero that the GM selected for the hero bonus. */
  bonusTo: field.id.optional(),
  watcher: field.id.optional(),
  /** The fund's weight in a division of treasure. Absent: 0. */
  share: field.amount.optional(),
  /** The value of the party's own coins and treasure that has already earned XP. */
  xpCountedValue: field.amountWithin(0, Infinity).optional(),
  combat: flag,
})
export type Party = z.infer<typeof partySchema>

export const effectInputSchema = z.strictObject({
  name: field.name,
  /** The id of a carrier or a party. */
  target: field.id,
  on: z.enum(['capacity', 'load']),
  operation: z.enum(['add', 'times']),
  amount: field.signedAmount,
  off: flag,
  /** The effect expires at the end of this day. */
  lastDay: field.integerWithin(0, LIMITS.day).optional(),
  /** The effect expires at this `getTimestamp` value. */
  endsAt: z.int().min(0).optional(),
})
export type EffectInput = z.infer<typeof effectInputSchema>

export const effectSchema = effectInputSchema.extend({ id: field.id, order: field.order })
export type Effect = z.infer<typeof effectSchema>

/** `debtor` and `creditor` are character or party ids. A pair has at most one debt, in one direction. */
const debtSchema = z.strictObject({ debtor: field.id, creditor: field.id, value: field.value })
export type Debt = z.infer<typeof debtSchema>

export const settingsSchema = z.strictObject({
  id: z.literal('settings'),
  name: field.name,
  /** A built-in system's id, or a house rule's. */
  rules: field.id,
  day: field.integerWithin(0, LIMITS.day),
  /** The id of the stash that is the loot pile. */
  loot: field.id,
  coins: denominationsSchema,
  metric: flag,
  /** The seconds elapsed in `day`. */
  time: field.integerWithin(1, DAY_SECONDS - 1).optional(),
  /** Something has been lit, so the absence of light is reported. */
  tracksLight: flag,
  /** The players see the remaining time of each light. */
  showsTimeLeft: flag,
  /** Selects the catalogue if the rule system has several editions. */
  edition: field.id.optional(),
  debts: z.array(debtSchema).optional(),
})
export type Settings = z.infer<typeof settingsSchema>

interface TableDescriptor {
  /** Validates one record. */
  schema: z.ZodType
  /** The maximum record count. */
  limit: number
  /** The user-facing plural noun for the records. */
  noun: string
}

export const TABLES = {
  settings: { schema: settingsSchema, limit: 1, noun: 'settings' },
  ruleSets: { schema: ruleSystemSchema, limit: LIMITS.ruleSets, noun: 'house rules' },
  parties: { schema: partySchema, limit: LIMITS.holders, noun: 'parties' },
  holders: { schema: holderSchema, limit: LIMITS.holders, noun: 'holders' },
  effects: { schema: effectSchema, limit: LIMITS.effects, noun: 'enchantments' },
  entries: { schema: catalogueEntrySchema, limit: LIMITS.entries, noun: 'catalogue entries' },
  rollTables: { schema: rollTableSchema, limit: LIMITS.rollTables, noun: 'roll tables' },
  items: { schema: itemSchema, limit: LIMITS.stacks, noun: 'stacks' },
} satisfies Record<TableName, TableDescriptor>

export type RecordTypes = { [T in TableName]: z.infer<(typeof TABLES)[T]['schema']> }

const createListSchema = <Schema extends z.ZodType>(table: TableDescriptor & { schema: Schema }) =>
  z.array<Schema>(table.schema).max(table.limit, formatCampaignLimit(table.limit, table.noun))

export const campaignSchema = z.strictObject({
  formatVersion: z.literal(FORMAT_VERSION),
  /** The sequence number of the last change that this snapshot includes. */
  seq: z.int().min(0),
  settings: TABLES.settings.schema,
  ruleSets: createListSchema(TABLES.ruleSets),
  parties: createListSchema(TABLES.parties),
  holders: createListSchema(TABLES.holders),
  effects: createListSchema(TABLES.effects),
  entries: createListSchema(TABLES.entries),
  rollTables: createListSchema(TABLES.rollTables),
  items: createListSchema(TABLES.items),
})
export type Campaign = z.infer<typeof campaignSchema>
