import * as z from 'zod'
import { CATEGORIES } from '../model/constants'

const number = z.number().optional()
const flag = z.boolean().optional()

const itemSchema = z.strictObject({
  name: z.string(),
  weight: number,
  per: number,
  quantity: z.number().default(1),
  category: z.enum(CATEGORIES).default('gear'),
  value: number,
  worn: flag,
  holds: number,
  weightless: flag,
  bonus: number,
  ignores: number,
  get items() {
    return z.array(itemSchema).optional()
  },
})
export type CaseItem = z.infer<typeof itemSchema>

const partySchema = z.object({
  rules: z.string(),
  members: z.array(
    z.strictObject({
      name: z.string(),
      score: number,
      hero: flag,
      size: z.string().optional(),
      share: number,
      coins: number,
      items: z.array(itemSchema).default([]),
    }),
  ),
  effects: z
    .array(
      z
        .strictObject({ target: z.string(), on: z.enum(['capacity', 'load']), add: number, times: number })
        .refine(({ add, times }) => (add === undefined) !== (times === undefined), 'Give add or times.'),
    )
    .default([]),
  bonusTo: z.string().optional(),
  watcher: z.string().optional(),
})
export type CaseParty = z.infer<typeof partySchema>

const isNonEmpty = (record: object) => Object.keys(record).length > 0
const expectedLoadSchema = z
  .strictObject({ load: number, capacity: number, tier: number })
  .refine(isNonEmpty, 'Give a load, a capacity or a tier.')

export const loadCaseSchema = partySchema.extend({
  expect: z.record(z.string(), expectedLoadSchema).refine(isNonEmpty, 'The case expects nothing.'),
})

export const plannerCaseSchema = partySchema.extend({
  loot: z.array(itemSchema),
  tier: z.int(),
  expect: z.strictObject({ value: z.number() }),
})

export const divisionCaseSchema = partySchema.extend({
  coins: z.int().default(0),
  loot: z.array(z.strictObject({ ...itemSchema.shape, claimedBy: z.string().optional() })).default([]),
  expect: z.strictObject({ entitlements: z.array(z.number()), excess: z.number() }),
})
