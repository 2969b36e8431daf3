import type Fraction from 'fraction.js'
import { maxFraction, minFraction, sumFractions, ZERO } from '../util/fractions'

export interface ReductionShare {
  /** The member's share of the party's flat load reductions, as a magnitude. */
  share: Fraction
  /** The member's load after every addition, `share` included. Negative if it cannot absorb them. */
  remainingLoad: Fraction
}

/**
 * Transfers each unabsorbed share to the members with the largest `remainingLoad`, ties to the lower index.
 * Returns a load addition per member: positive for a share that it passes on, negative for one that it receives.
 */
export function computeReductionTransfers(members: ReductionShare[]): Fraction[] {
  const transfers = new Map(
    members.map((member) => [
      member,
      minFraction(member.share, maxFraction(ZERO, member.remainingLoad.neg())),
    ]),
  )
  let unabsorbed = sumFractions(transfers.values())
  const receivers = members.filter(({ remainingLoad }) => remainingLoad.gt(0))
  for (const receiver of receivers.sort((a, b) => b.remainingLoad.compare(a.remainingLoad))) {
    const amount = minFraction(unabsorbed, receiver.remainingLoad)
    transfers.set(receiver, amount.neg())
    unabsorbed = unabsorbed.sub(amount)
  }
  return [...transfers.values()]
}
