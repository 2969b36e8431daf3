import * as z from 'zod'
import { eventSchema } from './events'
import * as field from './field-schemas'
import { LIMITS } from './limits'
import type { HistoryEntry } from './history-entry'

export const historyEntrySchema: z.ZodType<HistoryEntry> = z.object({
  seq: z.int().min(1),
  at: z.int().min(0).max(8e15),
  day: field.integerWithin(0, LIMITS.day),
  kind: z.enum(['do', 'undo', 'redo']),
  of: z.int().min(1).optional(),
  events: z.array(eventSchema),
  // Haversack 1.0.0 wrote null for a wealth that overflowed to NaN.
  wealth: z
    .record(field.id, z.number().nullable())
    .transform((wealth) =>
      Object.fromEntries(
        Object.entries(wealth).filter((entry): entry is [string, number] => entry[1] !== null),
      ),
    ),
})
