import { LIMITS } from '../model/limits'
import { omitEmptyFields } from '../util/patch'
import { type Amount, toFraction, ONE, toAmount } from '../util/fractions'
import { captureResult, type Result, throwDomainError } from '../util/result'
import { parseNumber } from '../model/parse-number'
import { type RuleSystem, ruleSystemSchema, type Tier } from '../model/rule-schema'
import { validateRuleSystem } from '../rules/validation'
import { toDisplayUnits, type WeightUnits } from '../rules/units'
import type { RuleFormState, TierFormState } from './form-state'
import { parseTimeForm } from './time-form'

const toFlag = (isSet: boolean) => isSet || undefined
const PERCENT = toFraction(0.01)

/**
 * Creates number parsers. On invalid text they throw an error whose `field` is `path`: "tiers.1.from.share".
 */
function createFieldParser(units: WeightUnits) {
  function parseRequired(path: string, text: string, scale = ONE, min = 0): Amount {
    const { value, error } = parseNumber(text.replace(/ ?%$/, ''), { min })
    if (error) throwDomainError('invalid', error.message, { field: path })
    return toAmount(value.mul(scale))
  }
  const parseOptional: (...field: Parameters<typeof parseRequired>) => Amount | undefined = (
    path,
    text,
    ...rest
  ) => (text.trim() ? parseRequired(path, text, ...rest) : undefined)
  return { parseRequired, parseOptional, weightScale: toDisplayUnits(ONE, units).inverse() }
}
type FieldParser = ReturnType<typeof createFieldParser>

function parseTier(
  form: TierFormState,
  path: string,
  isFirst: boolean,
  { parseRequired, parseOptional, weightScale }: FieldParser,
): Tier {
  const times = parseOptional(`${path}.speed.times`, form.speedPercent, PERCENT)
  const step = parseOptional(`${path}.speed.roundTo.step`, form.step)
  const speed = omitEmptyFields({
    times: times === 1 ? undefined : times,
    minus: parseOptional(`${path}.speed.minus`, form.minus),
    roundTo: step === undefined ? undefined : { step, rounding: form.stepRounding },
    atLeast: parseOptional(`${path}.speed.atLeast`, form.atLeast),
    atMost: parseOptional(`${path}.speed.atMost`, form.atMost),
  })
  const parseThreshold = () =>
    omitEmptyFields({
      share: parseRequired(`${path}.from.share`, form.percent, PERCENT),
      plus: parseOptional(`${path}.from.plus`, form.plus, weightScale, -LIMITS.amount),
      floor: toFlag(form.floor),
      reached: toFlag(form.reached),
    })
  return {
    name: form.name.trim(),
    ...(!isFirst && { from: parseThreshold() }),
    ...(Object.keys(speed).length > 0 && { speed }),
    effects: form.effects.split('\n').flatMap((line) => line.trim() || []),
  }
}

function parseCapacity(
  form: RuleFormState,
  { parseRequired, parseOptional, weightScale }: FieldParser,
): RuleSystem['capacity'] {
  const { kind } = form
  const parseTimes = () => parseRequired('capacity.times', form.times, weightScale)
  switch (kind) {
    case 'fixed':
      return { kind, amount: parseRequired('capacity.amount', form.amount, weightScale) }
    case 'linear':
      return {
        kind,
        times: parseTimes(),
        plus: parseOptional('capacity.plus', form.plus, weightScale, -LIMITS.amount),
        atLeast: parseOptional('capacity.atLeast', form.atLeast, weightScale),
      }
    case 'square':
      return {
        kind,
        times: parseTimes(),
        over: parseRequired('capacity.over', form.over),
        roundFrom: parseOptional('capacity.roundFrom', form.roundFrom),
      }
    case 'table':
      return {
        kind,
        values: form.values
          .replace(/[;,\s]+$/, '')
          .split(form.values.includes(';') ? ';' : /,?\s+/)
          .map((value) => parseRequired('capacity.values', value, weightScale)),
        beyond: {
          every: toFraction(parseRequired('capacity.beyond.every', form.every)).valueOf(),
          times: parseRequired('capacity.beyond.times', form.beyondTimes),
        },
      }
  }
}

/** The bounds of `base.score` apply only while its label is unchanged. */
function parseScore(
  form: RuleFormState,
  base: RuleSystem,
  { parseRequired }: FieldParser,
): RuleSystem['score'] {
  if (form.kind === 'fixed') return undefined
  const label = form.scoreLabel.trim()
  const bounds = label === base.score?.label ? base.score : { min: -LIMITS.amount, max: LIMITS.amount }
  return { ...bounds, label, usual: parseRequired('score.usual', form.defaultScore, ONE, -LIMITS.amount) }
}

const parseSizes = (
  { sizes, defaultSizeId }: RuleFormState,
  { parseRequired, parseOptional }: FieldParser,
): RuleSystem['sizes'] =>
  sizes.map(({ id, name, times, quadruped }, index) => ({
    name: name.trim(),
    ...omitEmptyFields({
      id,
      times: parseRequired(`sizes.${index}.times`, times),
      quadruped: parseOptional(`sizes.${index}.quadruped`, quadruped),
      usual: toFlag(id === defaultSizeId),
    }),
  }))

function buildRuleSystem(form: RuleFormState, base: RuleSystem, parser: FieldParser): RuleSystem {
  const { parseRequired, parseOptional, weightScale } = parser
  const parseTiers = (path: string, list: TierFormState[]) =>
    list.map((tier, index) => parseTier(tier, `${path}.${index}`, index === 0, parser))
  const per = parseOptional('coinWeight.per', form.coinsPerUnit, weightScale.inverse())
  const parseFreeCoins = () => toFraction(parseOptional('coinWeight.free', form.freeCoins) ?? 0).valueOf()
  return {
    ...omitEmptyFields({
      ...base,
      score: parseScore(form, base, parser),
      capacity: omitEmptyFields(parseCapacity(form, parser)),
      sizes: parseSizes(form, parser),
      powerfulBuild: toFlag(form.powerfulBuild && form.sizes.length > 0),
      ...parseTimeForm(form.time, base),
      pull: parseOptional('pull', form.pull),
      treasureSaleRate: form.treasureSaleRate.trim()
        ? Number(parseRequired('treasureSaleRate', form.treasureSaleRate))
        : undefined,
      attunementLimit: form.attunementLimit.trim()
        ? Number(parseRequired('attunementLimit', form.attunementLimit))
        : undefined,
      bodyWeight: parseRequired('bodyWeight', form.bodyWeight, weightScale),
      unwornArmourAdds: parseOptional('unwornArmourAdds', form.unwornArmourAdds, weightScale),
      unwornBackpackWeight: parseOptional('unwornBackpackWeight', form.unwornBackpackWeight, weightScale),
      extraBackpackWeight: parseOptional('extraBackpackWeight', form.extraBackpackWeight, weightScale),
      roundsContentsDown: toFlag(form.roundsContentsDown),
      gearAllowance: parseOptional('gearAllowance', form.gearAllowance, weightScale),
      speed: { ...base.speed, usual: parseRequired('speed.usual', form.defaultSpeed) },
      tiers: parseTiers('tiers', form.tiers),
      beastTiers: form.beastTiers && parseTiers('beastTiers', form.beastTiers),
      vehicleTiers: form.vehicleTiers && parseTiers('vehicleTiers', form.vehicleTiers),
      rounding: form.rounding,
      defaultWeight: parseOptional('defaultWeight', form.defaultWeight, weightScale),
      wholeBundles: toFlag(form.wholeBundles),
      free: omitEmptyFields({ ...base.free, categories: form.free, onlyWorn: toFlag(form.onlyWorn) }),
      coinWeight:
        per === undefined
          ? undefined
          : omitEmptyFields({
              per,
              free: parseFreeCoins(),
              rounding: form.coinRounding,
              atMost: parseOptional('coinWeight.atMost', form.maxCoinWeight, weightScale),
            }),
      hero: parseOptional('hero', form.hero),
      firstRiderFree: toFlag(form.firstRiderFree),
      partyGauge: toFlag(form.partyGauge),
      watchOurStuff: toFlag(form.watchOurStuff),
    }),
    name: form.name.trim(),
    summary: form.summary.trim(),
  }
}

/** Parses `form`, or returns its first error. Fields that the form does not edit are copied from `base`. */
export function parseRuleForm(form: RuleFormState, base: RuleSystem, units: WeightUnits): Result<RuleSystem> {
  return captureResult(() => {
    const { data: rules, error } = ruleSystemSchema.safeParse(
      buildRuleSystem(form, base, createFieldParser(units)),
    )
    if (error) {
      const [issue] = error.issues
      // All `effects`, and all capacity `values`, share one input, so the element index is removed from the path.
      const field = issue?.path.join('.').replace(/(effects|values)\.\d+$/, '$1')
      throwDomainError('invalid', issue?.message ?? error.message, { field })
    }
    const validationError = validateRuleSystem(rules)
    if (validationError)
      throwDomainError('invalid', validationError.message, { field: validationError.field ?? 'name' })
    return rules
  })
}
