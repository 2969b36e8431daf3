import { normalizeForSearch } from '../util/text'
import type { SearchConfig } from './query'
import { tokenizeQuery } from './tokens'

export interface Completion {
  /** "on:", "on:Wizard". */
  label: string
  summary?: string
  /** The full query text and the caret index after this completion is accepted. */
  query: string
  caret: number
}

const MAX_COMPLETIONS = 40

const formatTerm = (key: string, value: string) =>
  /[\s()|"“”]/.test(value) ? `${key}:"${value.replace(/["“”].*/, '')}"` : `${key}:${value}`

/** Returns the completions at index `caret`. For empty `text`, returns one example of each filter as help. */
export function getCompletions<Subject, Scope>(
  text: string,
  caret: number,
  config: SearchConfig<Subject, Scope>,
  scope: Scope,
): Completion[] {
  const { filters } = config
  const token = tokenizeQuery(
    text,
    filters.map(({ key }) => key),
  ).find(({ kind, start, end }) => kind === 'term' && start < caret && caret <= end)
  const textBefore = text.slice(0, token?.start ?? caret)
  const textAfter = text.slice(token?.end ?? caret)
  const replaceToken = (replacement: string) => ({
    query: textBefore + replacement + textAfter,
    caret: textBefore.length + replacement.length,
  })
  const prefix = normalizeForSearch(token?.value ?? '')

  const filter = filters.find(({ key }) => key === token?.key)
  if (!filter) {
    if (text.trim() && (!token || token.quoted || prefix.length < 2)) return []
    return filters
      .filter(({ key }) => key.startsWith(prefix))
      .map(({ key, summary, getSuggestions }) => ({
        label: formatTerm(key, getSuggestions(scope)[0]?.value ?? ''),
        summary,
        ...replaceToken(`${key}:`),
      }))
  }
  return filter
    .getSuggestions(scope)
    .filter(
      ({ value }) =>
        normalizeForSearch(value) !== prefix && ` ${normalizeForSearch(value)}`.includes(` ${prefix}`),
    )
    .slice(0, MAX_COMPLETIONS)
    .map(({ value, summary }) => {
      const label = formatTerm(filter.key, value)
      return { label, summary, ...replaceToken(textAfter.startsWith(' ') ? label : `${label} `) }
    })
}
