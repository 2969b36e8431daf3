import Fraction from 'fraction.js'
import type { Effect, Holder, Party } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import { getPartyCharacters, isPresent } from '../state/queries'
import { apportionInteger, toFraction, maxFraction, ONE, sumFractions, ZERO } from '../util/fractions'
import { getBaseCapacity } from './capacity'
import { getItemEffects } from './item-effects'
import { getContentTotals } from './totals'

/** One additive or multiplicative term of a load or capacity. */
export interface Modifier {
  name: string
  operation: 'add' | 'times'
  amount: Fraction
}

export const sumAdditions = (modifiers: Modifier[]) =>
  sumFractions(modifiers.filter(({ operation }) => operation === 'add').map(({ amount }) => amount))

export const getTotalMultiplier = (modifiers: Modifier[]) =>
  modifiers.reduce(
    (product, { operation, amount }) => (operation === 'times' ? product.mul(amount) : product),
    ONE,
  )

/** Applies additions, then multipliers, and clamps the result to a minimum of 0. */
export const applyModifiers = (baseValue: Fraction, modifiers: Modifier[]) =>
  maxFraction(ZERO, baseValue.add(sumAdditions(modifiers)).mul(getTotalMultiplier(modifiers)))

/**
 * Returns the character with the hero bonus. Scouting and away characters count as members, so changing `presence`
 * never grants it.
 */
export function getBonusHero(state: CampaignState, party: Party): Holder | undefined {
  const { rules } = state
  if (rules.hero === undefined) return undefined
  const characters = getPartyCharacters(state, party.id)
  if (characters.length === 1) return characters[0]
  const heroes = characters.filter((character) => character.hero)
  return (
    heroes.find(({ id }) => id === party.bonusTo) ??
    heroes.sort((a, b) => getBaseCapacity(b, rules).base.compare(getBaseCapacity(a, rules).base))[0]
  )
}

/** Returns one modifier per gear name: the largest `bonus` among items with that name. */
export function getGearBonuses(state: CampaignState, holderId: string): Modifier[] {
  const bestByName = new Map<string, Modifier>()
  for (const { name, bonus = 0 } of getContentTotals(state, holderId).bonusGear) {
    const key = name.trim().toLowerCase()
    if (!bestByName.get(key)?.amount.gte(toFraction(bonus)))
      bestByName.set(key, { name, operation: 'add', amount: toFraction(bonus) })
  }
  return [...bestByName.values()]
}

function apportionPartyEffect(state: CampaignState, effect: Effect): Map<string, Fraction> {
  return state.memoizeUntilChange(`shares ${effect.id}`, () => {
    const characters = getPartyCharacters(state, effect.target).filter(isPresent)
    const bases = characters.map((character) => getBaseCapacity(character, state.rules).base)
    const shares = apportionInteger(toFraction(effect.amount).valueOf(), bases)
    return new Map(characters.map(({ id }, index) => [id, new Fraction(shares[index] ?? 0)]))
  })
}

/** Returns the magnitude of `holder`'s share of its party's flat load reductions. */
export function getPartyReductionShare(state: CampaignState, holder: Holder): Fraction {
  const reductions = state
    .getSorted('effects')
    .filter(
      ({ off, target, on, operation, amount }) =>
        !off && target === holder.party && on === 'load' && operation === 'add' && toFraction(amount).lt(0),
    )
  return sumFractions(
    reductions.flatMap((effect) => apportionPartyEffect(state, effect).get(holder.id) ?? []),
  ).neg()
}

/** Returns the active effects on `holder`, including its items' and a character's share of its party's. */
export function getEffectModifiers(state: CampaignState, holder: Holder, on: Effect['on']): Modifier[] {
  const itemModifiers = getItemEffects(state, holder.id, on).flatMap(({ name, operation, amount }) =>
    operation === 'atLeast' ? [] : { name, operation, amount: toFraction(amount) },
  )
  const enchantments = state.getSorted('effects').flatMap((effect) => {
    const targetsParty = effect.target === holder.party && holder.kind === 'character'
    if (effect.off || effect.on !== on || !(targetsParty || effect.target === holder.id)) return []
    const { name, operation } = effect
    const amount =
      targetsParty && operation === 'add'
        ? apportionPartyEffect(state, effect).get(holder.id)
        : toFraction(effect.amount)
    return amount ? { name, operation, amount } : []
  })
  return [...itemModifiers, ...enchantments]
}
