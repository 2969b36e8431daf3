import * as z from 'zod'
import { type Amount, toFraction } from '../util/fractions'
import { formatNumber } from '../util/format'
import { formatUpperLimit, LIMITS, QUANTITY_LIMIT_MESSAGE } from './limits'
import { WHOLE_PIECES_MESSAGE } from './constants'

export const id = z.string().regex(/^[A-Za-z0-9][\w.-]{0,63}$/, 'That is not a valid id.')
export const ids = z.array(id).max(LIMITS.stacks)

export const text = (limit: number) =>
  z.string().max(limit, `That is too long: the limit is ${formatNumber(limit)} characters.`)
export const name = text(LIMITS.name).regex(/\S/, 'A name is needed.')

/** A fractional-indexing key. Its first character encodes the length of its integer part. */
export const order = z.string().refine((key) => {
  const firstCharCode = key.charCodeAt(0)
  const integerPartLength = firstCharCode >= 97 ? firstCharCode - 95 : 92 - firstCharCode
  return (
    /^[A-Za-z][A-Za-z0-9]+$/.test(key) &&
    key[0] !== 'A' &&
    (key.length === integerPartLength || (key.length > integerPartLength && !key.endsWith('0')))
  )
}, 'That is not a valid sort key.')

export const integerWithin = (min: number, max: number) =>
  z.int('A whole number is needed.').min(min, `The least allowed is ${min}.`).max(max, formatUpperLimit(max))

export const quantity = z
  .number('A quantity is needed.')
  .max(LIMITS.pieces, QUANTITY_LIMIT_MESSAGE)
  .int(WHOLE_PIECES_MESSAGE)
  .min(1, 'A stack has at least one piece.')

function isAmount(value: unknown): value is Amount {
  return typeof value === 'string' ? /^-?\d{1,30}\/[1-9]\d{0,29}$/.test(value) : Number.isFinite(value)
}

const toNumber = (value: Amount) => (typeof value === 'number' ? value : toFraction(value).valueOf())

export const amountWithin = (min: number, max: number) =>
  z
    .custom<Amount>(isAmount, { message: 'A number is needed.', abort: true })
    .refine(
      (value) => toNumber(value) >= min,
      min ? `The least allowed is ${min}.` : 'That cannot be negative.',
    )
    .refine((value) => toNumber(value) <= max, formatUpperLimit(max))

export const amount = amountWithin(0, LIMITS.amount)
export const signedAmount = amountWithin(-LIMITS.amount, LIMITS.amount)
export const positiveAmount = amount.refine((value) => toNumber(value) > 0, 'That must be more than 0.')
export const value = amountWithin(0, LIMITS.value)
export const speed = amountWithin(0, LIMITS.speed)

/** A boolean stored as `true` or omitted, so that equal values have equal records. */
export const flag = z.literal(true).optional()
