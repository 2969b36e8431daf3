import type { Random } from '../util/dice'
import { getElement } from '../util/get-element'

/** Rolls a d20 for each of `claimantIds`, and again among those tied for the highest. */
export function rollOff(claimantIds: readonly string[], random: Random) {
  const rounds: { id: string; roll: number }[][] = []
  let leaderIds = claimantIds
  while (leaderIds.length > 1) {
    const round = leaderIds.map((id) => ({ id, roll: random.nextInteger(1, 20) }))
    const highestRoll = Math.max(...round.map(({ roll }) => roll))
    leaderIds = round.filter(({ roll }) => roll === highestRoll).map(({ id }) => id)
    rounds.push(round)
  }
  return { winnerId: getElement(leaderIds, 0), rounds }
}
