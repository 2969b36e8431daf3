import { expect, test } from 'vitest'
import { type RankableEntry, rankEntries } from './ranking'

const KNIGHT = { id: 'knight', name: 'Knight' }
const WIZARD = { id: 'wizard', name: 'Wizard' }

const ENTRIES: RankableEntry[] = [
  { searchText: 'Split…', actionId: 'item.split', isDisabled: true },
  { searchText: 'Party fund…', actionId: 'party.fund' },
  { searchText: 'End day…', actionId: 'day.end' },
  { searchText: 'New campaign…', actionId: 'campaigns.new' },
  { searchText: 'Sort by name Knight', actionId: 'holder.sort.name', holderId: KNIGHT.id },
  { searchText: 'Sort by name Wizard', actionId: 'holder.sort.name', holderId: WIZARD.id },
]

const getMatchedTexts = (query: string, focusedHolder?: typeof KNIGHT) =>
  rankEntries(ENTRIES, query, focusedHolder).matches.map(({ searchText }) => searchText)

test.each([
  ['matches word prefixes', 'en da', ['End day…']],
  ['ignores letter case', 'END', ['End day…']],
  ['ignores word order', 'wizard sort', ['Sort by name Wizard']],
  ['matches a synonym', 'sleep', ['End day…']],
  ['combines a synonym with a label word', 'party gold', ['Party fund…']],
  ['ranks a label match above a synonym match', 'camp', ['New campaign…', 'End day…']],
  ['ranks a disabled label match below an enabled synonym match', 'split', ['Party fund…', 'Split…']],
  ['returns no entries without a match', 'xyzzy', []],
])('rankEntries %s: "%s"', (_title, query, expected) => {
  expect(getMatchedTexts(query)).toEqual(expected)
})

test('rankEntries returns subsequence matches only if no entry matches by word prefix', () => {
  const substringEntry = { searchText: 'Unhitch' }
  const prefixEntry = { searchText: 'Hitch a team…' }
  expect(rankEntries([substringEntry], 'hitch')).toEqual({ matches: [substringEntry], isFuzzy: true })
  expect(rankEntries([substringEntry, prefixEntry], 'hitch')).toEqual({
    matches: [prefixEntry],
    isFuzzy: false,
  })
})

test.each([
  [KNIGHT, ['Sort by name Knight', 'Sort by name Wizard']],
  [WIZARD, ['Sort by name Wizard', 'Sort by name Knight']],
])('rankEntries ranks the entry of focusedHolder %j first', (focusedHolder, expected) => {
  expect(getMatchedTexts('sort', focusedHolder)).toEqual(expected)
})

test('rankEntries does not promote focusedHolder if the query includes a word of its name', () => {
  const apprentice = { id: 'apprentice', name: 'Apprentice of the Wizard' }
  const apprenticeEntry = {
    searchText: `Sort by name ${apprentice.name}`,
    actionId: 'holder.sort.name',
    holderId: apprentice.id,
  } as const
  const { matches } = rankEntries([apprenticeEntry, ...ENTRIES], 'sort wizard', apprentice)
  expect(matches.map(({ holderId }) => holderId)).toEqual([WIZARD.id, apprentice.id])
})

test('rankEntries returns at most 30 entries, and truncates disabled entries first', () => {
  const entries = Array.from({ length: 40 }, (_, index) => ({
    searchText: `Guard ${index}`,
    isDisabled: index < 10,
  }))
  const { matches } = rankEntries(entries, 'guard')
  expect(new Set(matches)).toEqual(new Set(entries.slice(10)))
})
