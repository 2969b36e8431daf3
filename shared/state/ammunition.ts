import type { Holder } from '../model/schema'

/** Returns what `recoverAmmunition` would add for `holder`: half of each spent kind, rounded down. */
export const getRecoverableAmmunition = (holder: Holder) =>
  (holder.spentAmmunition ?? [])
    .map((record) => ({ ...record, quantity: Math.floor(record.quantity / 2) }))
    .filter(({ quantity }) => quantity > 0)
