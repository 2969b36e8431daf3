import { normalizeForSearch } from '../util/text'
import type { SearchFilter } from './query'

export type IsFilterOptions<Subject, Scope> = Record<
  string,
  [summary: string, predicate: (subject: Subject, scope: Scope) => boolean]
>

/** Creates the `is:` filter. A value that equals no key of `options` selects every key that it is a prefix of. */
export function createIsFilter<Subject, Scope>(
  summary: string,
  options: IsFilterOptions<Subject, Scope>,
): SearchFilter<Subject, Scope> {
  const entries = Object.entries(options)
  return {
    key: 'is',
    summary,
    getSuggestions: () => entries.map(([value, [summary]]) => ({ value, summary })),
    compile(value, scope) {
      const input = normalizeForSearch(value).replace('armor', 'armour')
      const exactMatches = entries.filter(([name]) => name === input || `${name}s` === input)
      const matches =
        exactMatches.length > 0 ? exactMatches : entries.filter(([name]) => name.startsWith(input))
      if (matches.length === 0)
        return { error: { code: 'noState', message: `There is no filter “is:${value}”.` } }
      return { value: (subject) => matches.some(([, [, predicate]]) => predicate(subject, scope)) }
    },
  }
}
