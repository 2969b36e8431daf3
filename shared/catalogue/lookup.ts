import fuzzysort, { type SnapshotKey } from 'fuzzysort'
import type { CatalogueEntry } from '../model/schema'
import { BUILT_IN_ID_PREFIX, isBuiltInEntry } from './definition'
import { buildMagicVariant, findTemplates } from './magic/variants'
import { getLookupKey, splitIntoStems, stripParenthetical } from './names'

export { splitIntoStems, stripParenthetical }

/** Converts "Lantern, hooded" to "hooded Lantern". */
const toNaturalOrder = (name: string) => stripParenthetical(name).split(', ').reverse().join(' ')

/**
 * The names under which an entry is indexed, in order of precedence. The last ("Rope" for "Rope, hempen")
 * applies only to built-in entries, where the default variant is listed first.
 */
const ALIAS_GETTERS: ((entry: CatalogueEntry) => string | undefined)[] = [
  ({ item }) => item.name,
  ({ item }) => (item.name.endsWith(')') ? stripParenthetical(item.name) : undefined),
  ({ item }) => (item.name.includes(', ') ? toNaturalOrder(item.name) : undefined),
  ({ item }) => /^potion of (.+)/i.exec(item.name)?.[1]?.concat(' potion'),
  ({ item }) => /^(.+) potion$/i.exec(item.name)?.[1]?.replace(/^/, 'potion of '),
  (entry) => (isBuiltInEntry(entry) ? entry.item.name.split(', ')[0] : undefined),
]

/** Caches the result of `compute` by the identity of `entries`, which is immutable. */
function memoizeByEntries<T>(compute: (entries: readonly CatalogueEntry[]) => T) {
  const cache = new WeakMap<readonly CatalogueEntry[], T>()
  return (entries: readonly CatalogueEntry[]) => {
    const value = cache.get(entries) ?? compute(entries)
    cache.set(entries, value)
    return value
  }
}

/** Returns the custom entries, then the built-in entries that no custom entry overrides by name. */
export const getEffectiveCatalogue = memoizeByEntries((entries) => {
  const customEntries = entries.filter((entry) => !isBuiltInEntry(entry))
  const customKeys = new Set(customEntries.map(({ item }) => getLookupKey(item.name)))
  return [
    ...customEntries,
    ...entries.filter((entry) => isBuiltInEntry(entry) && !customKeys.has(getLookupKey(entry.item.name))),
  ]
})

const getEntryIndex = memoizeByEntries((entries) => {
  const index = new Map<string, CatalogueEntry>()
  for (const getAlias of ALIAS_GETTERS) {
    for (const entry of getEffectiveCatalogue(entries)) {
      const key = getLookupKey(getAlias(entry) ?? '')
      if (key && !index.has(key)) index.set(key, entry)
    }
  }
  return index
})

function findListedEntry(name: string, entries: readonly CatalogueEntry[]): CatalogueEntry | undefined {
  const index = getEntryIndex(entries)
  return (
    index.get(getLookupKey(name)) ?? index.get(getLookupKey(toNaturalOrder(name.endsWith(')') ? '' : name)))
  )
}

const createItemFinder = (entries: readonly CatalogueEntry[]) => (name: string) =>
  findListedEntry(name, entries)?.item

const getMagicTemplates = memoizeByEntries((entries) =>
  findTemplates(
    entries.map(({ item }) => item),
    createItemFinder(entries),
  ),
)

/**
 * Returns the entry whose name or alias equals `name` after normalisation, or else a magic item built from an
 * entry, such as "+1 dagger". Does no fuzzy matching.
 */
export function findEntryByName(
  name: string,
  entries: readonly CatalogueEntry[],
): CatalogueEntry | undefined {
  const entry = findListedEntry(name, entries)
  if (entry) return entry
  const item = buildMagicVariant(name.trim(), () => getMagicTemplates(entries), createItemFinder(entries))
  return item && { id: `${BUILT_IN_ID_PREFIX}variant`, item }
}

const getSearchIndex = memoizeByEntries((entries): SnapshotKey<CatalogueEntry> =>
  fuzzysort.snapshot(getEffectiveCatalogue(entries), { key: ({ item }) => item.name.replaceAll('’', '') }),
)

/** Returns the entries that fuzzy-match `text`, best match first. A `limit` of 0 means no limit. */
export function searchEntries(
  text: string,
  entries: readonly CatalogueEntry[],
  limit: number,
): CatalogueEntry[] {
  const queries = new Set([text.trim().toLowerCase().replace(/['’]/g, ''), splitIntoStems(text).join(' ')])
  const results = [...queries]
    .filter(Boolean)
    .flatMap((query) => fuzzysort.go(query, getSearchIndex(entries), { limit, threshold: 0.25 }))
    .sort((a, b) => b.score - a.score)
  const exactMatch = findEntryByName(text, entries)
  const matches = results.map(({ obj }) => obj)
  if (exactMatch) matches.unshift(exactMatch)
  return [...new Set(matches)].slice(0, limit || undefined)
}
