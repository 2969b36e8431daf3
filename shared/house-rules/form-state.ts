import type { Category } from '../model/constants'
import { type Amount, toFraction, ONE, type Rounding, ZERO } from '../util/fractions'
import { formatExactly, formatNumber } from '../util/format'
import { parseNumber } from '../model/parse-number'
import type { RuleSystem, Tier } from '../model/rule-schema'
import { toDisplayUnits, type WeightUnits } from '../rules/units'
import { createTimeFormState } from './time-form'

/** The state of the house-rule form. Every number is a string, in display units. */
export type RuleFormState = ReturnType<typeof createRuleFormState>
export type TierFormState = ReturnType<typeof createTierFormState>

const formatInput = (amount: Amount | undefined, scale = ONE) =>
  amount === undefined ? '' : formatExactly(toFraction(amount).mul(scale))

const PERCENT = toFraction(100)

function createTierFormState({ name, from, speed, effects }: Tier, units: WeightUnits) {
  return {
    name,
    percent: formatInput(from?.share, PERCENT),
    plus: formatInput(from?.plus, toDisplayUnits(ONE, units)),
    reached: from?.reached === true,
    floor: from?.floor === true,
    speedPercent: formatInput(speed?.times ?? 1, PERCENT),
    minus: formatInput(speed?.minus),
    step: formatInput(speed?.roundTo?.step),
    stepRounding: speed?.roundTo?.rounding ?? ('down' satisfies Rounding as Rounding),
    atLeast: formatInput(speed?.atLeast),
    atMost: formatInput(speed?.atMost),
    /** Newline-separated. */
    effects: effects.join('\n'),
  }
}

/**
 * Creates a tier to insert after `index`, with the same speed. Its threshold is the midpoint to the next
 * tier, or 25 percentage points above the last.
 */
export function createTierAfter(tiers: TierFormState[], index: number): TierFormState {
  const parsePercentAt = (tierIndex: number) => parseNumber(tiers[tierIndex]?.percent ?? '').value
  const startPercent = parsePercentAt(index) ?? ZERO
  const percent =
    parsePercentAt(index + 1)
      ?.add(startPercent)
      .div(2) ?? startPercent.add(25)
  const emptyTier = createTierFormState({ name: 'New tier', effects: [] }, { measure: 'enc' })
  return { ...emptyTier, percent: formatExactly(percent), speedPercent: tiers[index]?.speedPercent ?? '' }
}

/** Sets `tier.speedPercent`, and updates a "Movement −25%" or "Full speed" effect to match. */
export function setTierSpeed(tier: TierFormState, percentText: string) {
  tier.speedPercent = percentText
  const percent = parseNumber(percentText.replace(/ ?%$/, '').trim() || '100', { max: 100 }).value
  if (percent)
    tier.effects = tier.effects.replace(
      /^(Movement −[\d.]+%|Full speed)$/m,
      percent.equals(PERCENT) ? 'Full speed' : `Movement −${formatNumber(PERCENT.sub(percent))}%`,
    )
}

const createSizeFormState = ({ id, name, times, quadruped }: RuleSystem['sizes'][number]) => ({
  id,
  name,
  times: formatInput(times),
  quadruped: formatInput(quadruped),
})

/** Appends a size with twice the multiplier of the last. The first size added becomes the default. */
export function addSize(form: RuleFormState) {
  const times = parseNumber(form.sizes.at(-1)?.times ?? '').value?.mul(2) ?? ONE
  let idNumber = 1
  while (form.sizes.some(({ id }) => id === `size-${idNumber}`)) idNumber++
  const id = `size-${idNumber}`
  if (form.sizes.length === 0) form.defaultSizeId = id
  form.sizes.push({ id, name: '', times: formatExactly(times), quadruped: '' })
}

export function createRuleFormState(rules: RuleSystem, units: WeightUnits) {
  const displayScale = toDisplayUnits(ONE, units)
  const formatWeightInput = (amount: Amount | undefined) => formatInput(amount, displayScale)
  const createTierStates = (list: Tier[] | undefined) => list?.map((tier) => createTierFormState(tier, units))
  const { capacity, coinWeight, free } = rules
  // Defaults for the fields of every capacity formula, so that changing `kind` shows no empty input.
  const capacityFields = {
    amount: 100,
    times: 10,
    over: 5,
    plus: undefined,
    atLeast: undefined,
    roundFrom: undefined,
    ...capacity,
  }
  const tableFields =
    capacity.kind === 'table' ? capacity : { values: [10, 20, 30], beyond: { every: 3, times: 2 } }
  return {
    name: rules.name,
    summary: rules.summary,
    kind: capacity.kind,
    scoreLabel: rules.score?.label ?? 'Strength',
    defaultScore: formatInput(rules.score?.usual ?? 10),
    amount: formatWeightInput(capacityFields.amount),
    times: formatWeightInput(capacityFields.times),
    plus: formatWeightInput(capacityFields.plus),
    atLeast: formatWeightInput(capacityFields.atLeast),
    over: formatInput(capacityFields.over),
    roundFrom: formatInput(capacityFields.roundFrom),
    values: tableFields.values.map(formatWeightInput).join('; '),
    every: formatInput(tableFields.beyond.every),
    beyondTimes: formatInput(tableFields.beyond.times),
    sizes: rules.sizes.map(createSizeFormState),
    defaultSizeId: rules.sizes.find(({ usual }) => usual)?.id,
    powerfulBuild: rules.powerfulBuild === true,
    pull: formatInput(rules.pull),
    time: createTimeFormState(rules),
    treasureSaleRate: formatInput(rules.treasureSaleRate),
    attunementLimit: formatInput(rules.attunementLimit),
    bodyWeight: formatWeightInput(rules.bodyWeight),
    unwornArmourAdds: formatWeightInput(rules.unwornArmourAdds),
    unwornBackpackWeight: formatWeightInput(rules.unwornBackpackWeight),
    extraBackpackWeight: formatWeightInput(rules.extraBackpackWeight),
    roundsContentsDown: rules.roundsContentsDown === true,
    gearAllowance: formatWeightInput(rules.gearAllowance),
    defaultSpeed: formatInput(rules.speed.usual),
    tiers: createTierStates(rules.tiers) ?? [],
    beastTiers: createTierStates(rules.beastTiers),
    vehicleTiers: createTierStates(rules.vehicleTiers),
    rounding: { ...rules.rounding },
    defaultWeight: formatWeightInput(rules.defaultWeight),
    wholeBundles: rules.wholeBundles === true,
    free: [...free.categories] as Category[],
    onlyWorn: free.onlyWorn === true,
    coinsPerUnit: formatInput(coinWeight?.per, displayScale.inverse()),
    freeCoins: formatInput(coinWeight?.free || undefined),
    maxCoinWeight: formatWeightInput(coinWeight?.atMost),
    coinRounding: coinWeight?.rounding ?? ('none' satisfies Rounding as Rounding),
    hero: formatInput(rules.hero),
    firstRiderFree: rules.firstRiderFree === true,
    partyGauge: rules.partyGauge === true,
    watchOurStuff: rules.watchOurStuff === true,
  }
}
