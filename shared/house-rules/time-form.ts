import { parseNumber } from '../model/parse-number'
import type { RuleSystem } from '../model/rule-schema'
import { formatDuration, getTimeRules, parseDuration } from '../rules/clock'
import { formatExactly } from '../util/format'
import { toAmount, toFraction } from '../util/fractions'
import { omitEmptyFields } from '../util/patch'
import { type Result, throwDomainError } from '../util/result'
import { dequal } from 'dequal/lite'

export function createTimeFormState(rules: RuleSystem) {
  const { light, travel } = getTimeRules(rules)
  const formatBurnTime = (seconds?: number) => (seconds ? formatDuration(seconds, light.inTurns) : '')
  return {
    torch: formatBurnTime(light.torch),
    lantern: formatBurnTime(light.lantern),
    candle: formatBurnTime(light.candle),
    realTime: light.realTime === true,
    milesPerSpeed: travel.milesPerSpeed === undefined ? '' : formatExactly(toFraction(travel.milesPerSpeed)),
  }
}

function parseField<Value>(field: string, text: string, parse: (text: string) => Result<Value>) {
  if (!text.trim()) return undefined
  const { value, error } = parse(text)
  return error ? throwDomainError('invalid', error.message, { field }) : value
}

/** Returns the `light` and `travel` of a house rule. Each keeps its value in `base` unless `form` changes it. */
export function parseTimeForm(form: ReturnType<typeof createTimeFormState>, base: RuleSystem) {
  const current = getTimeRules(base)
  const light = omitEmptyFields({
    ...current.light,
    torch: parseField('light.torch', form.torch, parseDuration),
    lantern: parseField('light.lantern', form.lantern, parseDuration),
    candle: parseField('light.candle', form.candle, parseDuration),
    realTime: form.realTime || undefined,
  })
  const miles = parseField('travel.milesPerSpeed', form.milesPerSpeed, (text) =>
    parseNumber(text, { min: 0 }),
  )
  const travel = omitEmptyFields({ ...current.travel, milesPerSpeed: miles && toAmount(miles) })
  return {
    light: dequal(light, current.light) ? base.light : light,
    travel: dequal(travel, current.travel) ? base.travel : travel,
  }
}
