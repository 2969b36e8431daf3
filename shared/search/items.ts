import Fraction from 'fraction.js'
import type { Item } from '../model/schema'
import { CATEGORIES } from '../model/constants'
import { getMainCoin, formatCoinAmount, parsePrice } from '../coins/denominations'
import type { CampaignState } from '../state/campaign-state'
import {
  getHoldersAndParties,
  getContainerChain,
  getRootHolder,
  isContainer,
  isHidden,
  getOwnerId,
} from '../state/queries'
import { toFraction } from '../util/fractions'
import { parseNumber } from '../model/parse-number'
import { isOverfull, getItemWeight } from '../rules/totals'
import { parseWeight, getWeightUnits } from '../rules/units'
import { createRangeFilter } from './range-filter'
import { normalizeForSearch } from '../util/text'
import { type SearchFilter, type SearchConfig, compileQuery, type Predicate } from './query'
import { createIsFilter, type IsFilterOptions } from './is-filter'
import { filterByName, createWordMatcher } from './text-match'

const searchTextCache = new WeakMap<Item, string>()

/** Returns the normalised text that free-text terms search. Cached by `item`, which is immutable. */
function getSearchText(item: Item): string {
  let text = searchTextCache.get(item)
  if (text === undefined) {
    const { name, shownAs, coin, tags = [], notes, gmNotes } = item
    text = normalizeForSearch([name, shownAs, coin, ...tags, notes, gmNotes].join('\n'))
    searchTextCache.set(item, text)
  }
  return text
}

/** Applies `predicate` to the parent of an item, and caches the result by location id. */
function createLocationPredicate(predicate: (locationId: string) => boolean): Predicate<Item> {
  const cache = new Map<string, boolean>()
  return ({ parent }) => {
    if (!cache.has(parent)) cache.set(parent, predicate(parent))
    return cache.get(parent) === true
  }
}

const toSuggestions = (names: Iterable<string>) => [...new Set(names)].map((value) => ({ value }))
const toNameSuggestions = (entities: readonly { name: string }[]) =>
  toSuggestions(entities.map(({ name }) => name))
const findIdsByName = (input: string, entities: readonly { id: string; name: string }[]) =>
  new Set<string | undefined>(filterByName(input, entities, ({ name }) => name).map(({ id }) => id))

export const getPossibleOwners = (state: CampaignState) => [
  ...state.getSorted('holders').filter(({ kind }) => kind === 'character'),
  ...state.getSorted('parties'),
]
const getContainers = (state: CampaignState) => state.getAll('items').filter(isContainer)
const getTags = (state: CampaignState) =>
  state.memoizeUntilChange('tags', () =>
    [...new Set(state.getAll('items').flatMap(({ tags }) => tags ?? []))].sort(),
  )

const IS_OPTIONS: IsFilterOptions<Item, CampaignState> = {
  worn: ['Being worn', ({ equipped }) => equipped === 'worn'],
  wielded: ['In hand', ({ equipped }) => equipped === 'wielded'],
  equipped: ['Worn or wielded', ({ equipped }) => equipped !== undefined],
  carried: [
    'With a character, beast or vehicle',
    ({ parent }, state) => getRootHolder(state, parent).kind !== 'stash',
  ],
  packed: ['In a container', ({ parent }, state) => state.get('items', parent) !== undefined],
  dropped: [
    'Set down, or in a pack that is',
    ({ id }, state) => getContainerChain(state, id).some(({ setDown }) => setDown),
  ],
  unidentified: ['Shown to players under another name', ({ shownAs }) => shownAs !== undefined],
  hidden: ['Kept from the players', ({ id }, state) => isHidden(state, id)],
  secret: [
    'Hidden, unidentified or with GM notes',
    (item, state) => !!(item.shownAs ?? item.gmNotes) || isHidden(state, item.id),
  ],
  ...Object.fromEntries(
    CATEGORIES.map((name) => [name, [`Of the kind “${name}”`, ({ category }: Item) => category === name]]),
  ),
  supply: ['Food, water or feed', ({ supply }) => supply !== undefined],
  charged: ['With charges left', ({ charges }) => !!charges?.left],
  empty: [
    'Out of charges, or holding nothing',
    (item, state) => (isContainer(item) ? state.getChildren(item.id).length === 0 : item.charges?.left === 0),
  ],
  overfull: ['Holding more than it should', (item, state) => isOverfull(state, item)],
  indivisible: ['A set that stays together', ({ indivisible }) => indivisible === true],
  pinned: ['Never moved by the planner', ({ plan }) => plan === 'pinned'],
  junk: ['Marked as junk', ({ plan }) => plan === 'junk'],
  unpriced: ['Without a value', ({ value }) => value === undefined],
  unweighed: ['Without a weight', (item, state) => getItemWeight(state, item) === undefined],
}

const FILTERS: SearchFilter<Item, CampaignState>[] = [
  {
    key: 'on',
    summary: 'With a holder or a party',
    getSuggestions: (state) => toNameSuggestions(getHoldersAndParties(state)),
    compile(value, state) {
      const ids = findIdsByName(value, getHoldersAndParties(state))
      const isMatch = ({ id, party }: { id: string; party?: string }) => ids.has(id) || ids.has(party)
      return { value: createLocationPredicate((locationId) => isMatch(getRootHolder(state, locationId))) }
    },
  },
  {
    key: 'in',
    summary: 'Inside a container or a stash',
    getSuggestions: (state) =>
      toNameSuggestions([
        ...getContainers(state),
        ...state.getSorted('holders').filter(({ kind }) => kind === 'stash'),
      ]),
    compile(value, state) {
      const ids = findIdsByName(value, [...getContainers(state), ...state.getSorted('holders')])
      const getAncestors = (locationId: string) => [
        ...getContainerChain(state, locationId),
        getRootHolder(state, locationId),
      ]
      return {
        value: createLocationPredicate((locationId) =>
          getAncestors(locationId).some(({ id }) => ids.has(id)),
        ),
      }
    },
  },
  {
    key: 'owner',
    summary: 'Owned by, whoever carries it',
    getSuggestions: (state) => toNameSuggestions(getPossibleOwners(state)),
    compile(value, state) {
      const ids = findIdsByName(value, getPossibleOwners(state))
      const matchesLocationOwner = createLocationPredicate((locationId) =>
        ids.has(getOwnerId(state, locationId)),
      )
      return { value: (item) => (item.owner ? ids.has(item.owner) : matchesLocationOwner(item)) }
    },
  },
  {
    key: 'tag',
    summary: 'With a tag',
    getSuggestions: (state) => toSuggestions(getTags(state)),
    compile(value, state) {
      const matchingTags = new Set(filterByName(value.replace(/^#(?=.)/, ''), getTags(state), String))
      return { value: ({ tags = [] }) => tags.some((tag) => matchingTags.has(tag)) }
    },
  },
  createIsFilter('Worn, hidden, a weapon…', IS_OPTIONS),
  createRangeFilter({
    key: 'weight',
    summary: 'Of the stack, with its contents',
    getSuggestions: () => toSuggestions(['>10', '<=1', '5..10']),
    parse: (text, state) => parseWeight(text, getWeightUnits(state)),
    getValue: (item, state) => getItemWeight(state, item),
  }),
  createRangeFilter({
    key: 'value',
    // Excludes contents, so that selling the matches of `value:>50` does not sell a valuable item's
    // container.
    summary: 'Of the stack itself',
    getSuggestions: ({ settings }) =>
      toSuggestions(
        ['>=50', '<1', '10..100'].map((example) =>
          example.replace(/\d+$/, (lastNumber) =>
            formatCoinAmount(lastNumber, getMainCoin(settings.coins).code).replace(' ', ''),
          ),
        ),
      ),
    parse: (text, { settings }) => parsePrice(text, settings.coins),
    getValue: ({ value, quantity }) => (value === undefined ? undefined : toFraction(value).mul(quantity)),
  }),
  createRangeFilter({
    key: 'qty',
    summary: 'Pieces in the stack',
    getSuggestions: () => toSuggestions(['>1', '1', '10..20']),
    parse: (text) => parseNumber(text),
    getValue: ({ quantity }) => new Fraction(quantity),
  }),
]

export const ITEM_SEARCH: SearchConfig<Item, CampaignState> = {
  filters: FILTERS,
  compileText(text, state, isFuzzy) {
    const someTextMatches = (predicate: Predicate<string>) =>
      state.getAll('items').some((item) => predicate(getSearchText(item)))
    const matchesText = createWordMatcher(text, isFuzzy ? someTextMatches : undefined)
    return (item) => matchesText(getSearchText(item))
  },
}

interface ItemSearchResult {
  /** The ids of the matching stacks; undefined if the query has no complete term. */
  matches?: Set<string>
  /** The ids of the containers and holders that are ancestors of a match. */
  ancestorIds: Set<string>
  warnings: string[]
}

export function searchItems(state: CampaignState, text: string): ItemSearchResult {
  const { predicate, warnings } = compileQuery(text, ITEM_SEARCH, state)
  const around = new Set<string>()
  if (!predicate) return { ancestorIds: around, warnings }
  const matches = new Set<string>()
  for (const item of state.getAll('items')) {
    if (!predicate(item)) continue
    matches.add(item.id)
    around.add(item.parent)
  }
  // Set iteration visits elements added during the loop, so this adds every ancestor up to the holder.
  for (const locationId of around) around.add(state.get('items', locationId)?.parent ?? locationId)
  return { matches, ancestorIds: around, warnings }
}
