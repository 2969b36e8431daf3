import * as z from 'zod'
import type { RawNumber } from './character'

// Source applications omit, null or retype fields between versions, so these schemas are lenient.
export const optionalOrIgnored = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined)
export const optionalObject = <Shape extends z.ZodRawShape>(shape: Shape) =>
  optionalOrIgnored(z.object(shape))
export const arrayOrEmpty = <T extends z.ZodType>(schema: T) => z.array(schema).catch([])
export const optionalText = optionalOrIgnored(z.union([z.string(), z.number()]).transform(String))
export const booleanOrFalse = z.boolean().catch(false)

export const rawNumberSchema = z
  .unknown()
  .optional()
  .transform((value): RawNumber => {
    if (value === undefined || value === null || value === '') return undefined
    if (typeof value !== 'string' && typeof value !== 'number') return JSON.stringify(value)
    return Number.isFinite(Number(value)) ? Number(value) : String(value)
  })
export const optionalNumber = rawNumberSchema.transform((value) =>
  typeof value === 'number' ? value : undefined,
)

export const optionalArray = optionalOrIgnored(z.array(z.unknown()))
export const optionalUnknown = z.unknown().optional()
