import * as z from 'zod'
import * as field from './field-schemas'
import { MAX_DURATION_SECONDS } from './time'

/** A duration in seconds. */
export const durationSchema = field.integerWithin(1, MAX_DURATION_SECONDS)

/** The state of a light source that has been lit. `left` is in seconds. */
export const flameSchema = z.strictObject({ left: durationSchema, lit: field.flag })

/** Burn times in seconds; a lantern's is per flask of oil. A kind without one is not timed. */
export const lightRulesSchema = z.strictObject({
  torch: durationSchema.optional(),
  lantern: durationSchema.optional(),
  candle: durationSchema.optional(),
  /** Lighting something starts the real-time clock. */
  realTime: field.flag,
  /** Remaining time is displayed in turns. */
  inTurns: field.flag,
})

export const travelRulesSchema = z.strictObject({
  /** Miles per day for each unit of speed. Absent: the system has no overland rule. */
  milesPerSpeed: field.positiveAmount.optional(),
  /** Multipliers of the daily distance. */
  terrains: z.array(z.strictObject({ name: field.name, times: field.positiveAmount })).max(20),
})
