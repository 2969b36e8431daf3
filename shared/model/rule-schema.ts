import * as z from 'zod'
import { lightRulesSchema, travelRulesSchema } from './time-schemas'
import * as field from './field-schemas'
import { LIMITS } from './limits'
import { CATEGORIES, MEASURES } from './constants'
import { ROUNDINGS } from '../util/fractions'

const sentence = field.text(600)
export const MAX_SIZE_COUNT = 12

export const denominationsSchema = z
  .array(
    z.strictObject({
      id: field.id,
      /** The abbreviation used in input and output, e.g. "gp". */
      code: z.string().regex(/^[\p{L}\p{Sc}]{1,12}$/u, 'A coin’s short name is 1 to 12 letters.'),
      name: field.name,
      /** In the base unit that every value is stored in. */
      value: field.positiveAmount,
      /** Accepted, but never handed out as change: electrum. */
      rare: field.flag,
      /** The coin that prices are quoted in. */
      main: field.flag,
    }),
  )
  .min(1, 'At least one coin is needed.')
  .max(LIMITS.denominations, `A campaign has at most ${LIMITS.denominations} kinds of coin.`)

const tierSchema = z.strictObject({
  name: field.name,
  /** The threshold: `share` of capacity, offset by `plus` (before the size multiplier), rounded down if `floor`. */
  from: z
    .strictObject({
      share: field.amount,
      plus: field.signedAmount.optional(),
      floor: field.flag,
      /** If set, the threshold is inclusive. */
      reached: field.flag,
    })
    .optional(),
  /** Speed modifiers, applied in key order. */
  speed: z
    .strictObject({
      times: field.amount.optional(),
      minus: field.speed.optional(),
      roundTo: z.strictObject({ step: field.positiveAmount, rounding: z.enum(ROUNDINGS) }).optional(),
      atLeast: field.speed.optional(),
      atMost: field.speed.optional(),
    })
    .optional(),
  /** Display text, most important first, e.g. "Movement −50%". */
  effects: z.array(sentence).max(8, 'A tier has at most 8 effects.'),
})

/** The first tier has no threshold; every other has one. */
const tiersSchema = z
  .array(tierSchema)
  .min(2, 'At least one tier is needed beyond the first.')
  .max(LIMITS.tiers, `There are at most ${LIMITS.tiers} tiers.`)

const capacitySchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('fixed'), amount: field.amount }),
  z.strictObject({
    kind: z.literal('linear'),
    times: field.amount,
    plus: field.signedAmount.optional(),
    atLeast: field.amount.optional(),
  }),
  /** score² ÷ `over`, rounded to a whole number from `roundFrom` up, then × `times`. */
  z.strictObject({
    kind: z.literal('square'),
    over: field.positiveAmount,
    roundFrom: field.amount.optional(),
    times: field.amount,
  }),
  /** `values[0]` is for a score of 1. Past the end, each `beyond.every` points multiply by `beyond.times`. */
  z.strictObject({
    kind: z.literal('table'),
    values: z.array(field.amount).min(1).max(100, 'A table has at most 100 figures.'),
    beyond: z.strictObject({ every: field.integerWithin(1, 100), times: field.amountWithin(1, 100) }),
  }),
])

export const ruleSystemSchema = z.strictObject({
  id: field.id,
  name: field.name,
  summary: sentence,
  /** The built-in system that a house rule was copied from; it supplies the catalogue. */
  basedOn: field.id.optional(),
  measure: z.enum(MEASURES),
  /** Absent where capacity is the same for everyone. */
  score: z
    .strictObject({
      label: field.name,
      usual: field.signedAmount,
      min: field.signedAmount,
      max: field.signedAmount,
      whole: field.flag,
    })
    .optional(),
  capacity: capacitySchema,
  /** Smallest first, since Powerful Build counts as the next one. */
  sizes: z
    .array(
      z.strictObject({
        id: field.id,
        name: field.name,
        times: field.amount,
        quadruped: field.amount.optional(),
        usual: field.flag,
      }),
    )
    .max(MAX_SIZE_COUNT, `There are at most ${MAX_SIZE_COUNT} sizes.`),
  powerfulBuild: field.flag,
  /** `usual` is the default speed. `unit` is appended verbatim, e.g. " ft" or "%". */
  speed: z.strictObject({ usual: field.speed, unit: field.text(12) }),
  /** The default body weight of a rider. */
  bodyWeight: field.amount,
  /** A beast's capacity is what it carries besides one rider. Each further rider adds body weight alone. */
  firstRiderFree: field.flag,
  rounding: z.strictObject({ load: z.enum(ROUNDINGS), capacity: z.enum(ROUNDINGS) }),
  tiers: tiersSchema,
  beastTiers: tiersSchema.optional(),
  vehicleTiers: tiersSchema.optional(),
  /** A team pulls this many times its capacity, the vehicle's own weight included. */
  pull: field.amount.optional(),
  /** The weight of an item that has none. Without it, such a weight is unknown. */
  defaultWeight: field.amount.optional(),
  /** How many pieces of ammunition share the default weight. */
  ammunitionBundle: field.quantity.optional(),
  /** If set, a partial bundle weighs as much as a full bundle. */
  wholeBundles: field.flag,
  /** Unworn armour weighs its weight rounded down, plus this amount. */
  unwornArmourAdds: field.amount.optional(),
  /** The weight of a backpack that is not worn. Applies only to a backpack whose own `weight` is 0. */
  unwornBackpackWeight: field.amount.optional(),
  /** The load added by each such backpack after a carrier's first. */
  extraBackpackWeight: field.amount.optional(),
  /** If set, a container's contents are rounded down before they are compared with an integer `holds`. */
  roundsContentsDown: field.flag,
  /** The load added, once per character, by all miscellaneous gear that has no weight of its own. */
  gearAllowance: field.amount.optional(),
  free: z.strictObject({
    categories: z.array(z.enum(CATEGORIES)).max(CATEGORIES.length),
    onlyWorn: field.flag,
    /** If set, an item with an explicit `weight` is not free. */
    unlessWeighed: field.flag,
  }),
  /** `per` coins weigh 1, after the first `free`. Absent: coins weigh nothing. */
  coinWeight: z
    .strictObject({
      per: field.positiveAmount,
      free: field.integerWithin(0, LIMITS.pieces),
      rounding: z.enum(ROUNDINGS),
      /** The maximum weight of one carrier's coins. */
      atMost: field.positiveAmount.optional(),
    })
    .optional(),
  /** The coins that a new campaign starts with. */
  coins: denominationsSchema,
  /** The multiplier of a hero's capacity. Absent: no heroes. */
  hero: field.amount.optional(),
  /** Each main coin's worth of non-magical treasure earns 1 XP. */
  treasureXp: field.flag,
  /** The percentage of their value that gems, art and trade goods sell for. Absent: half, like equipment. */
  treasureSaleRate: field.integerWithin(0, 100).optional(),
  /** The maximum number of items that a character is attuned to. Absent: no limit. */
  attunementLimit: field.integerWithin(1, 100).optional(),
  /** Read `light` and `travel` through `getTimeRules`, which supplies the defaults. */
  light: lightRulesSchema.optional(),
  travel: travelRulesSchema.optional(),
  partyGauge: field.flag,
  watchOurStuff: field.flag,
  /** Our interpretations of ambiguous source text, shown on the Rules page. */
  rulings: z.array(z.strictObject({ topic: field.name, text: sentence })).max(40),
})

export type RuleSystem = z.infer<typeof ruleSystemSchema>
export type Tier = z.infer<typeof tierSchema>
export type Denomination = z.infer<typeof denominationsSchema>[number]
