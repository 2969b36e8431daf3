import * as z from 'zod'
import * as field from '../model/field-schemas'
import { LIMITS } from '../model/limits'

const { id, ids, flag } = field

export const DIVISION_COMMAND_SCHEMAS = [
  z.strictObject({
    type: z.literal('divideTreasure'),
    partyId: id,
    /** The characters who take part, and optionally the party for its fund. Each `share` is stored. */
    members: z.array(z.strictObject({ id, share: field.amount, paysIn: flag })).max(LIMITS.holders + 1),
    coinIds: ids,
    /** `value` is what all `quantity` pieces count against the entitlement of `to`. */
    allocations: z
      .array(
        z.strictObject({
          itemId: id,
          quantity: field.quantity,
          to: id,
          value: field.amountWithin(0, Infinity),
        }),
      )
      .max(LIMITS.stacks),
    /** These stacks are sold, and the proceeds join the coins. */
    soldIds: ids,
    /** Earlier debts are repaid from the debtors' payouts. */
    settleDebts: flag,
    awardXp: flag,
  }),
  z.strictObject({ type: z.literal('repayDebt'), debtor: id, creditor: id, includeOutOfReach: flag }),
  z.strictObject({ type: z.literal('forgiveDebt'), debtor: id, creditor: id }),
] as const
