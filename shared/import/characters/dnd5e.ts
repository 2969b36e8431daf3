import type * as z from 'zod'
import { COPPER, ELECTRUM, GOLD, PLATINUM, SILVER } from '../../rule-systems/common'
import { quoteText } from '../../util/sanitize-text'
import { throwImportError } from '../limits'
import type { CharacterCurrency } from './character'
import { optionalObject, rawNumberSchema } from './lenient-schemas'

export const DND5E_CURRENCY: CharacterCurrency = {
  coins: new Map(Object.entries({ pp: PLATINUM, gp: GOLD, ep: ELECTRUM, sp: SILVER, cp: COPPER })),
  referenceCode: 'gp',
  coinsPerPound: 50,
}

export const purseSchema = optionalObject({
  pp: rawNumberSchema,
  gp: rawNumberSchema,
  ep: rawNumberSchema,
  sp: rawNumberSchema,
  cp: rawNumberSchema,
})

/** Parses `json` with `schema`, or throws an import error that names the first invalid path. */
export function parseDnd5eJson<T>(schema: z.ZodType<T>, json: unknown, importerName: string): T {
  const { data, error } = schema.safeParse(json)
  if (!error) return data
  const path = error.issues[0]?.path.join('.') ?? ''
  throwImportError(
    `This ${importerName} file has no usable ${quoteText(path)}, so it is not a whole 5e character.`,
  )
}
