import Fraction from 'fraction.js'
import type { CampaignEvent } from '../model/events'
import type { CampaignState } from '../state/campaign-state'
import { getHoldersAndParties } from '../state/queries'
import { parseNumber } from '../model/parse-number'
import { createRangeFilter } from '../search/range-filter'
import { normalizeForSearch } from '../util/text'
import type { SearchConfig } from '../search/query'
import { createIsFilter } from '../search/is-filter'
import { filterByName, createWordMatcher } from '../search/text-match'
import { type FormattedEntry, getEventEntities, getEventItems } from './format-entry'

export interface HistoryScope {
  state: CampaignState
  entries: readonly FormattedEntry[]
}

const matchAnyEvent = (predicate: (event: CampaignEvent) => boolean) => (entry: FormattedEntry) =>
  entry.events.some(predicate)

export const HISTORY_SEARCH: SearchConfig<FormattedEntry, HistoryScope> = {
  filters: [
    {
      key: 'on',
      summary: 'About a holder or a party',
      getSuggestions: ({ state }) => getHoldersAndParties(state).map(({ name }) => ({ value: name })),
      compile(value, { state }) {
        // Match by id, which survives a rename. Fall back to the name for a holder that has been removed.
        const ids = new Set(
          filterByName(value, getHoldersAndParties(state), ({ name }) => name).map(({ id }) => id),
        )
        const input = normalizeForSearch(value)
        return {
          value: matchAnyEvent((event) =>
            getEventEntities(event).some(({ id, name }) =>
              ids.size > 0 ? ids.has(id) : normalizeForSearch(name).includes(input),
            ),
          ),
        }
      },
    },
    createIsFilter('A note, a move, money…', {
      note: ['Your notes', matchAnyEvent(({ type }) => type === 'note')],
      night: ['The start of a game night', matchAnyEvent(({ type }) => type === 'gameNight')],
      move: ['Things changing place', matchAnyEvent(({ type }) => type === 'moved')],
      gain: [
        'Added, bought or imported',
        matchAnyEvent((event) => event.type === 'gained' && event.how !== 'change'),
      ],
      loss: [
        'Used, sold, paid or deleted',
        matchAnyEvent((event) => event.type === 'lost' && event.how !== 'change'),
      ],
      money: [
        'Anything with coins',
        matchAnyEvent((event) => event.type === 'money' || getEventItems(event).some(({ coin }) => coin)),
      ],
      tier: ['Someone changing tier', matchAnyEvent(({ type }) => type === 'tier')],
      secret: [
        'About a hidden or unidentified thing',
        matchAnyEvent((event) => getEventItems(event).some(({ hidden, shownAs }) => hidden ?? shownAs)),
      ],
      undo: ['An undo or a redo', ({ kind }) => kind !== 'do'],
    }),
    createRangeFilter({
      key: 'day',
      summary: 'The in-game day',
      getSuggestions: ({ state: { settings } }) =>
        [`${settings.day}`, `<${settings.day}`, `1..${settings.day}`].map((value) => ({ value })),
      parse: (text) => parseNumber(text),
      getValue: ({ day }) => new Fraction(day),
    }),
  ],
  compileText(text, { entries }, isFuzzy) {
    const matchesText = createWordMatcher(
      text,
      isFuzzy ? (predicate) => entries.some((entry) => predicate(entry.searchText)) : undefined,
    )
    return (entry) => matchesText(entry.searchText)
  },
}
