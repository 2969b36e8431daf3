import type Fraction from 'fraction.js'
import type { Category } from '../model/constants'
import { type Amount, toFraction, ONE, type Rounding } from '../util/fractions'
import { formatNumber, formatWithFractions, formatList } from '../util/format'
import type { RuleSystem } from '../model/rule-schema'
import { DEFAULT_PULL } from '../rules/encumbrance'
import { formatWeightWithUnit, toDisplayUnits, type WeightUnits, getUnitName } from '../rules/units'

export type RuleSection = RuleSystem['rulings'][number]

export const ROUNDING_LABELS: Record<Rounding, string> = {
  none: 'not rounded',
  halfDown: 'rounded, with a half going down',
  nearest: 'rounded, with a half going up',
  down: 'rounded down',
  up: 'rounded up',
}

export const CATEGORY_LABELS: Record<Category, string> = {
  gear: 'gear',
  weapon: 'weapons',
  armour: 'armour',
  clothing: 'clothing',
  container: 'containers',
  ammunition: 'ammunition',
  consumable: 'consumables',
  treasure: 'treasure',
  coin: 'coins',
}

const formatAmount = (amount: Amount) => formatWithFractions(toFraction(amount))
const joinSentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' ')

/** Returns " + 10", " − 5", or an empty string for 0. */
export const formatSignedTerm = (term: Fraction) =>
  term.equals(0) ? '' : ` ${term.lt(0) ? '−' : '+'} ${formatNumber(term.abs())}`

/** "1 slot", "1 kg". */
export const formatOneUnit = (units: WeightUnits) =>
  formatWeightWithUnit(toDisplayUnits(ONE, units).inverse(), units)

function describeCapacity({ capacity, score }: RuleSystem, units: WeightUnits): string {
  const toDisplayAmount = (amount: Amount) => toDisplayUnits(toFraction(amount), units)
  const label = score?.label ?? 'Score'
  const formatProduct = (term: string, times: Amount) =>
    toDisplayAmount(times).equals(1) ? term : `${term} × ${formatNumber(toDisplayAmount(times))}`
  switch (capacity.kind) {
    case 'fixed':
      return `Everyone can carry ${formatWeightWithUnit(toFraction(capacity.amount), units)}.`
    case 'linear': {
      const minimumText = capacity.atLeast
        ? `, and at least ${formatNumber(toDisplayAmount(capacity.atLeast))}`
        : ''
      return `${formatProduct(label, capacity.times)}${formatSignedTerm(toDisplayAmount(capacity.plus ?? 0))}, in ${getUnitName(units)}${minimumText}.`
    }
    case 'square': {
      const squareTerm = `(${label} × ${label} ÷ ${formatAmount(capacity.over)})`
      return joinSentences(
        `${formatProduct(squareTerm, capacity.times)}, in ${getUnitName(units)}.`,
        capacity.roundFrom !== undefined &&
          `From ${formatAmount(capacity.roundFrom)} up, the part in brackets is rounded to a whole number first.`,
      )
    }
    case 'table': {
      const { values, beyond } = capacity
      const valuesText = values.map((value) => formatNumber(toDisplayAmount(value))).join('; ')
      return `In ${getUnitName(units)}, for ${label} 1 to ${values.length}: ${valuesText}. Beyond that, every ${beyond.every} points multiply it by ${formatAmount(beyond.times)}.`
    }
  }
}

function describeSizes({ sizes, powerfulBuild }: RuleSystem): string {
  const formatFactors = (getFactor: (size: RuleSystem['sizes'][number]) => Amount) =>
    sizes.map((size) => `${size.name} × ${formatAmount(getFactor(size))}`).join(', ')
  return joinSentences(
    sizes.length > 0 && `Capacity is scaled: ${formatFactors(({ times }) => times)}.`,
    sizes.some(({ quadruped }) => quadruped) &&
      `On four legs: ${formatFactors((size) => size.quadruped ?? size.times)}.`,
    powerfulBuild && 'Powerful Build counts as one size larger.',
  )
}

function describeWeights(rules: RuleSystem, units: WeightUnits): string {
  const { defaultWeight, ammunitionBundle, free, unwornArmourAdds, gearAllowance } = rules
  const formatWeightAmount = (amount: Amount) => formatWeightWithUnit(toFraction(amount), units)
  const freeCategories = formatList(free.categories.map((category) => CATEGORY_LABELS[category]))
  return joinSentences(
    defaultWeight === undefined
      ? 'An item that has been given no weight is flagged until it has one.'
      : `A piece counts as ${formatWeightAmount(defaultWeight)} unless it is given another size.`,
    defaultWeight !== undefined &&
      ammunitionBundle !== undefined &&
      `So does a bundle of ${ammunitionBundle} pieces of ammunition.`,
    rules.wholeBundles && 'A bundle that is begun counts in full.',
    freeCategories &&
      `Nothing is counted for ${freeCategories}${free.onlyWorn ? ' while worn' : ''}${free.unlessWeighed ? ', unless given a size' : ''}.`,
    unwornArmourAdds !== undefined &&
      `Armour that is carried, not worn, is ${formatWeightAmount(unwornArmourAdds)} more.`,
    gearAllowance !== undefined &&
      `Gear, containers and consumables with no weight of their own are not flagged: together they add ${formatWeightAmount(gearAllowance)} to a character who carries any.`,
  )
}

function describePacks(rules: RuleSystem, units: WeightUnits): string {
  const { unwornBackpackWeight, extraBackpackWeight, roundsContentsDown } = rules
  const formatWeightAmount = (amount: Amount) => formatWeightWithUnit(toFraction(amount), units)
  return joinSentences(
    roundsContentsDown
      ? 'A container’s limit is compared with the weight inside it, rounded down.'
      : 'A container’s limit is compared with the unrounded weight inside it.',
    unwornBackpackWeight !== undefined &&
      `A backpack with no weight of its own counts as ${formatWeightAmount(unwornBackpackWeight)} unless it is worn.`,
    extraBackpackWeight !== undefined &&
      `Of backpacks with no weight of their own, only a carrier’s first is free: each further one adds ${formatWeightAmount(extraBackpackWeight)}.`,
  )
}

function describeCoins({ coinWeight }: RuleSystem, units: WeightUnits): string {
  if (!coinWeight) return 'Coins weigh nothing.'
  const { per, free, rounding, atMost } = coinWeight
  const count = toFraction(per).div(toDisplayUnits(ONE, units))
  const unit = formatOneUnit(units)
  return joinSentences(
    free > 0 && `The first ${formatNumber(free)} are free.`,
    count.equals(1) ? `Each coin counts as ${unit}.` : `${formatNumber(count)} coins count as ${unit}.`,
    rounding !== 'none' && `Their weight is ${ROUNDING_LABELS[rounding]}.`,
    atMost !== undefined &&
      `One carrier’s coins never count as more than ${formatWeightWithUnit(toFraction(atMost), units)}.`,
  )
}

function describeRounding({ rounding: { load, capacity } }: RuleSystem): string {
  return load === capacity
    ? `A carrier’s total load and final capacity are ${ROUNDING_LABELS[load]}.`
    : `A carrier’s total load is ${ROUNDING_LABELS[load]}. Capacity is ${ROUNDING_LABELS[capacity]}.`
}

/** Generates the description of `rules` from its data, so it is accurate for house rules too. */
export function explainRules(rules: RuleSystem, units: WeightUnits): RuleSection[] {
  const { hero, pull } = rules
  const sections: [topic: string, text: string | false | undefined][] = [
    ['Capacity', describeCapacity(rules, units)],
    ['Size', describeSizes(rules)],
    ['Items', describeWeights(rules, units)],
    ['Packs', describePacks(rules, units)],
    ['Coins', describeCoins(rules, units)],
    ['Rounding', describeRounding(rules)],
    [
      'Heroes',
      hero !== undefined &&
        `A character alone in a party is a hero, and has capacity × ${formatNumber(toFraction(hero))}. Anyone can also be marked as a hero.`,
    ],
    [
      'Alliances',
      hero !== undefined &&
        'Of the marked heroes in a party, one has the bonus: the one with the highest base capacity (the earlier on a tie), unless you pick another.',
    ],
    [
      'Party total',
      rules.partyGauge &&
        'The party has a gauge of its own: the sum of its characters’ loads against the sum of their capacities.',
    ],
    [
      'Watch Our Stuff',
      rules.watchOurStuff &&
        'Outside the combat phase, a party of two or more may pick a watcher, and every character’s load then counts as 0. The watcher is out of the battle and cannot attack, takes damage as normal, and may use items on anyone. Beasts keep their loads, and the party does not travel. It lasts until you end it, the day ends, or the watcher leaves or is left alone.',
    ],
    [
      'Teams',
      `${pull === undefined ? 'Where a vehicle has no limit of its own, its' : 'A'} team pulls ${formatAmount(pull ?? DEFAULT_PULL)} times its summed capacity, the vehicle’s own weight included.`,
    ],
    [
      'Riders',
      joinSentences(
        `A rider’s body and all that they carry add to the bearer’s load. A body counts as ${formatWeightWithUnit(toFraction(rules.bodyWeight), units)} unless you set another weight.`,
        rules.firstRiderFree &&
          'On a beast, the first rider adds nothing, and each further one only body weight.',
      ),
    ],
  ]
  return sections.flatMap(([topic, text]) => (text ? { topic, text } : []))
}

export const GENERAL_RULINGS: readonly RuleSection[] = [
  {
    topic: 'One item, one back',
    text: 'An item is never shared between carriers. A stack divides in whole pieces, and a set marked indivisible not at all.',
  },
  {
    topic: 'Every tier can be entered',
    text: 'Even one that says “cannot carry”: the meter warns, and the table decides. A load of 0 is never penalised, and with no capacity any other load is the worst tier.',
  },
  {
    topic: 'Exact sums',
    text: 'Twelve times 0.1 is 1.2, and a figure on a meter never contradicts its tier.',
  },
  {
    topic: 'Containers',
    text: 'Contents count toward the carrier at any depth, unless a container is weightless or set down.',
  },
  {
    topic: 'Counting coins',
    text: 'Coins are weighed by the carrier’s total count, over all denominations and containers.',
  },
  {
    topic: 'Order of the sum',
    text: 'Capacity is (base × hero bonus + additions) × multipliers, and load is (carried + additions) × multipliers. Neither goes below 0, and rounding comes last. A pack’s bonus is an addition. Thresholds move in proportion to capacity.',
  },
  {
    topic: 'Enchanting a party',
    text: 'A multiplier applies to every character. A flat amount is shared among those present in whole points, in proportion to base capacity, the spare points going to the largest remainders and then to the earlier member. A load reduction is never lost: what a member cannot absorb comes off whoever has the most load left, then the next.',
  },
  {
    topic: 'Pace',
    text: 'A party marches at the speed of its slowest traveller, beasts included. A character who is away keeps their gear and counts for nothing else.',
  },
  {
    topic: 'Scouts',
    text: 'A scout is out of the party’s total, pace and Watch Our Stuff, takes no share of a flat enchantment, and eats only what the scouts have with them.',
  },
  {
    topic: 'Vehicles',
    text: 'A vehicle goes at the speed of the slowest in its team. One that needs a team and has none halts the party.',
  },
  {
    topic: 'Owners',
    text: 'A thing belongs to the character who carries it, and what a beast or vehicle carries is the party’s. A mark overrides that, through moves and splits, until the thing is in its owner’s hands. A container’s mark covers what is in it for as long as it is inside.',
  },
  {
    topic: 'Supplies',
    text: 'One piece or charge lasts one traveller a day. Each uses their own supplies, then the party’s and those of anyone who has no need of them; a companion’s only when you share. Nothing is taken from a stash, a pack that is set down or a set marked indivisible. Going without is reported, and has no effect on load or speed.',
  },
]
