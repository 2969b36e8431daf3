import * as z from 'zod'
import { formatNumber } from '../util/format'
import * as field from './field-schemas'
import { LIMITS } from './limits'

const rowSchema = z.strictObject({
  /** The relative probability or, if the table has `dice`, the number of consecutive results that select the row. */
  weight: field.integerWithin(1, LIMITS.rollTableWeight),
  /** Quick-add text, in which "[Name]" references another table. */
  text: field.text(LIMITS.rollTableText),
})

export const rollTableInputSchema = z.strictObject({
  name: field.name.regex(/^[^[\]]*$/, 'A table’s name cannot have square brackets.'),
  /** A dice formula. The first row starts at its lowest result. */
  dice: field.text(40).optional(),
  rows: z
    .array(rowSchema)
    .min(1, 'A table needs at least one row.')
    .max(LIMITS.rollTableRows, `A table has at most ${formatNumber(LIMITS.rollTableRows)} rows.`),
})
export type RollTableInput = z.infer<typeof rollTableInputSchema>

export const rollTableSchema = rollTableInputSchema.extend({ id: field.id })
export type RollTable = z.infer<typeof rollTableSchema>
