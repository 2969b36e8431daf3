import { parseNumber } from '../model/parse-number'
import type { RuleSystem } from '../model/rule-schema'
import type { Settings } from '../model/schema'
import { DAY_SECONDS, HOUR_SECONDS, MAX_DURATION_SECONDS, MINUTE_SECONDS, TURN_SECONDS } from '../model/time'
import { DEFAULT_TIME_RULES, TIME_RULES } from '../rule-systems/time-rules'
import { formatCount } from '../util/format'
import { captureResult, type Result, throwDomainError, unwrapResult } from '../util/result'

export function getTimeRules({ id, basedOn = id, light, travel }: RuleSystem) {
  const defaults = TIME_RULES[basedOn] ?? DEFAULT_TIME_RULES
  return { light: light ?? defaults.light, travel: travel ?? defaults.travel }
}

/** Returns the in-game time in seconds since the start of day 0. */
export const getTimestamp = ({ day, time = 0 }: Settings) => day * DAY_SECONDS + time

/** "1 h 20 min", or "8 turns" if `inTurns` is set and `seconds` is a whole number of turns. */
export function formatDuration(seconds: number, inTurns?: boolean): string {
  if (inTurns && seconds % TURN_SECONDS === 0) return formatCount(seconds / TURN_SECONDS, 'turn')
  const parts = [
    [Math.floor(seconds / HOUR_SECONDS), 'h'],
    [Math.floor((seconds % HOUR_SECONDS) / MINUTE_SECONDS), 'min'],
    [seconds % MINUTE_SECONDS, 's'],
  ]
  return parts.flatMap((part) => (part[0] ? part : [])).join(' ') || '0 min'
}

const UNIT_PATTERNS: [RegExp, number][] = [
  [/^s(ec(ond)?s?)?$/, 1],
  [/^m(in(ute)?s?)?$/, MINUTE_SECONDS],
  [/^t(urns?)?$/, TURN_SECONDS],
  [/^h((ou)?rs?)?$/, HOUR_SECONDS],
  [/^d(ays?)?$/, DAY_SECONDS],
]
const DURATION_HINT = 'A time with its unit is needed, such as “3 turns”, “20 min” or “1 h 30 min”.'

/** Parses "3 turns" or "1 h 30 min" into seconds. */
export const parseDuration = (text: string): Result<number> =>
  captureResult(() => {
    const tokens = text
      .toLowerCase()
      .trim()
      .split(/([a-z]+)(?:,? and|,)?/)
    if (tokens.pop() !== '' || tokens.length === 0) throwDomainError('invalid', DURATION_HINT)
    let seconds = 0
    for (let index = 0; index < tokens.length; index += 2) {
      const unit = UNIT_PATTERNS.find(([pattern]) => pattern.test(tokens[index + 1] ?? ''))
      const countText = tokens[index]?.trim()
      if (!unit || !countText) throwDomainError('invalid', DURATION_HINT)
      seconds += unwrapResult(parseNumber(countText, { min: 0 }))
        .mul(unit[1])
        .round()
        .valueOf()
    }
    if (seconds < 1) throwDomainError('tooSmall', 'The shortest time allowed is 1 second.')
    if (seconds > MAX_DURATION_SECONDS) throwDomainError('tooLarge', 'The longest time allowed is 365 days.')
    return seconds
  })
