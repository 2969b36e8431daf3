import type Fraction from 'fraction.js'
import type { Holder, ItemEffect, ItemFields } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { maxFraction, minFraction, toFraction } from '../util/fractions'
import { getContentTotals } from './totals'

export const hasActiveEffect = ({ effect, equipped, attunement, attuned, setDown }: ItemFields) =>
  Boolean(effect && equipped && !setDown && (attuned || !attunement))

/** Returns the active effects of the items of `holderId` that modify `on`, each with its item's name. */
export const getItemEffects = (state: CampaignState, holderId: string, on: ItemEffect['on']) =>
  getContentTotals(state, holderId).effectItems.flatMap((item) =>
    item.effect?.on === on && hasActiveEffect(item) ? { ...item.effect, name: item.name } : [],
  )

const OPERATION_ORDER: ItemEffect['operation'][] = ['add', 'times', 'atLeast']

function applyScoreEffect(score: Fraction, { operation, amount, upTo }: ItemEffect): Fraction {
  if (operation === 'atLeast') return maxFraction(score, toFraction(amount))
  if (operation === 'times') return score.mul(toFraction(amount))
  const sum = score.add(toFraction(amount))
  return upTo === undefined ? sum : minFraction(sum, maxFraction(score, toFraction(upTo)))
}

/** Returns the score of `holder` after item effects, and those items' names. Undefined if no item changes it. */
export function findModifiedScore(state: CampaignState, holder: Holder) {
  const effects = getItemEffects(state, holder.id, 'score')
  if (effects.length === 0 || !state.rules.score || holder.capacity !== undefined) return undefined
  let score = toFraction(holder.score ?? state.rules.score.usual)
  const itemNames: string[] = []
  const getRank = ({ operation }: ItemEffect) => OPERATION_ORDER.indexOf(operation)
  for (const effect of effects.sort((a, b) => getRank(a) - getRank(b))) {
    const nextScore = applyScoreEffect(score, effect)
    if (!nextScore.equals(score)) itemNames.push(effect.name)
    score = nextScore
  }
  return itemNames.length > 0 ? { score, itemNames } : undefined
}
