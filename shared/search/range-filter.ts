import type Fraction from 'fraction.js'
import { unwrapResult, type Result, captureResult } from '../util/result'
import type { SearchFilter } from './query'

const COMPARE_RESULTS_BY_OPERATOR: Record<string, number[]> = {
  '>': [1],
  '<': [-1],
  '>=': [0, 1],
  '=>': [0, 1],
  '≥': [0, 1],
  '<=': [-1, 0],
  '=<': [-1, 0],
  '≤': [-1, 0],
}

interface RangeFilterOptions<Subject, Scope> extends Pick<
  SearchFilter<Subject, Scope>,
  'key' | 'summary' | 'getSuggestions'
> {
  parse(text: string, scope: Scope): Result<Fraction>
  /** A subject for which this returns undefined matches no comparison. */
  getValue(subject: Subject, scope: Scope): Fraction | undefined
}

/** Creates a numeric filter that accepts "10", ">10", "<=10" and "5..10". */
export function createRangeFilter<Subject, Scope>({
  parse,
  getValue,
  ...filterFields
}: RangeFilterOptions<Subject, Scope>): SearchFilter<Subject, Scope> {
  return {
    ...filterFields,
    acceptsUnit: true,
    compile: (value, scope) =>
      captureResult(() => {
        const [, operator = '', operand = ''] = /^([<>=≤≥]{0,2})(.*)$/s.exec(value) ?? []
        const [, low, high = ''] = /^(.+?)(?:\.\.|[-–](?!.*\/))(.*)$/.exec(operand) ?? []
        // In "5..10sp", the unit applies to both bounds.
        const unit = low && /\d$/.test(low) ? (/\D*$/.exec(high)?.[0] ?? '') : ''
        const comparisons = low
          ? [['>=', low + unit], ...(high ? [['<=', high]] : [])]
          : [[operator, operand]]
        const bounds = comparisons.map(([operator = '', text = '']) => ({
          compareResults: COMPARE_RESULTS_BY_OPERATOR[operator] ?? [0],
          bound: unwrapResult(parse(text, scope)),
        }))
        return (subject: Subject) => {
          const subjectValue = getValue(subject, scope)
          return (
            subjectValue !== undefined &&
            bounds.every(({ compareResults, bound }) => compareResults.includes(subjectValue.compare(bound)))
          )
        }
      }),
  }
}
