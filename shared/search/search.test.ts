import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'
import { getCompletions } from './completion'
import { ITEM_SEARCH, searchItems } from './items'
import { type ItemColumn, getSortedStacks, sumItemTotals } from './table'

const campaign = new TestCampaign('5e')
const knight = campaign.addCharacter(
  'Knight',
  16,
  createItem('Chain mail', 55, { category: 'armour', equipped: 'worn', value: 7500 }),
)
campaign.addItems(
  knight,
  createContainer('Backpack', 5, {
    contents: [
      createItem('Torch', 1, { quantity: 10, value: 1 }),
      createContainer('Pouch', 1, { contents: [createItem('Épée', 2, { tags: ['quest'], value: 5000 })] }),
    ],
  }),
)
campaign.addCharacter('Ann', 8, createItem('Lock picks', 1, { notes: 'From the guild', owner: knight }))
campaign.addCharacter(
  'Anna Lee',
  8,
  createItem('Wand', undefined, { shownAs: 'Stick', tags: ['questionable'] }),
)
campaign.addItems('loot', createItem('Thief’s crown', 10, { hidden: true, value: 4999 }))
const { state } = campaign

const searchNames = (query: string) => {
  const { matches } = searchItems(state, query)
  return (
    matches &&
    [...matches]
      .map((id) => state.get('items', id)!.name)
      .sort()
      .join(', ')
  )
}

describe('searchItems', () => {
  test.each([
    ['EPEE', 'Épée'],
    ['torches', 'Torch'],
    ['troch', 'Torch'],
    ['lockpicks', 'Lock picks'],
    ['mail chain', 'Chain mail'],
    ['"mail chain"', ''],
    ['"troch"', ''],
    ["thief's", 'Thief’s crown'],
    ['guild', 'Lock picks'],
    ['stick', 'Wand'],
    ['on:ann', 'Lock picks'],
    ['on:an', 'Lock picks, Wand'],
    ['ON: "anna lee"', 'Wand'],
    ['on:nobody', ''],
    ['-on:party', 'Thief’s crown'],
    ['in:backpack', 'Pouch, Torch, Épée'],
    ['owner:knight -on:knight', 'Lock picks'],
    ['tag:quest', 'Épée'],
    ['tag:que', 'Wand, Épée'],
    ['is:worn', 'Chain mail'],
    ['is:wor', 'Chain mail'],
    ['is:armor', 'Chain mail'],
    ['is:containers', 'Backpack, Pouch'],
    ['is:secret', 'Thief’s crown, Wand'],
    ['is:unweighed', 'Wand'],
    ['weight:>10', 'Backpack, Chain mail'],
    ['weight>=10 -is:container', 'Chain mail, Thief’s crown, Torch'],
    ['weight: > 20 lb', 'Chain mail'],
    ['weight:32oz', 'Épée'],
    ['weight:2..3', 'Pouch, Épée'],
    ['weight:2-3', 'Pouch, Épée'],
    ['value:>=50gp', 'Chain mail, Épée'],
    ['value:>=50 gp mail', 'Chain mail'],
    ['value:>50 mail', 'Chain mail'],
    ['value:1..2sp', 'Torch'],
    ['qty:>1', 'Torch'],
    ['wand or torch', 'Torch, Wand'],
    ['on:knight wand OR torch', 'Torch'],
    ['(on:knight torch) or wand', 'Torch, Wand'],
    ['-(on:knight or on:loot)', 'Lock picks, Wand'],
    ['torch and on:knight', 'Torch'],
    ['torch or', 'Torch'],
    ['(torch -', 'Torch'],
    ['torch) weight:>', 'Torch'],
    ['"tor', 'Torch'],
    ['colour:red', ''],
    ['.*', ''],
  ])('%s matches %s', (query, expected) => expect(searchNames(query)).toBe(expected))

  test.each(['', ' ', '-', 'or', '()', 'on:', 'value:>=', '""'])(
    'returns no match set for the incomplete query “%s”',
    (query) => expect(searchItems(state, query)).toEqual({ ancestorIds: new Set(), warnings: [] }),
  )

  test('reports an error message for each invalid filter', () => {
    expect(searchItems(state, 'is:blue weight:>heavy').warnings).toEqual([
      'There is no filter “is:blue”.',
      expect.stringContaining('“heavy”'),
    ])
  })

  test('returns the ancestor ids of the matches', () => {
    expect(searchItems(state, 'epee').ancestorIds).toEqual(
      new Set(['Pouch', 'Backpack', 'Knight'].map((name) => campaign.getId(name))),
    )
  })

  test('accepts any input, and a negated filter matches the complement', () => {
    const fragments = [
      ...'-()"|:<>=.\\[* ',
      ' or ',
      'on:',
      'is:',
      'weight:',
      'value:',
      'qty:',
      '1/0',
      '10',
      'gp',
      'constructor',
      'é',
    ]
    const partsArbitrary = fc.array(
      fc.oneof(fc.constantFrom(...fragments), fc.string({ unit: 'binary', maxLength: 3 })),
      { maxLength: 12 },
    )
    fc.assert(
      fc.property(partsArbitrary, fc.nat(30), (parts, caret) => {
        const query = parts.join('')
        expect(searchItems(state, query).matches?.size ?? 0).toBeLessThanOrEqual(state.getCount('items'))
        for (const completion of getCompletions(query, caret, ITEM_SEARCH, state))
          expect(completion.query).not.toBe('')
      }),
      { seed: 8, numRuns: 2000 },
    )
    const help = getCompletions('', 0, ITEM_SEARCH, state)
    expect(help).toHaveLength(ITEM_SEARCH.filters.length)
    for (const { label: example } of help) {
      const sizes = [example, `-${example}`].map((query) => searchItems(state, query).matches!.size)
      expect(sizes[0]! + sizes[1]!, example).toBe(state.getCount('items'))
    }
  })
})

describe('getCompletions', () => {
  const getCompletedQueries = (text: string, caret = text.length) =>
    getCompletions(text, caret, ITEM_SEARCH, state).map(({ query }) => query)

  test.each([
    ['we', ['weight:']],
    ['rope -on:le', ['rope -on:"Anna Lee" ']],
    ['tag:', ['tag:quest ', 'tag:questionable ']],
    ['is:worn', []],
    ['rope ', []],
  ])('completes %s', (text, expected) => expect(getCompletedQueries(text)).toEqual(expected))

  test('completes at a caret index inside the query', () =>
    expect(getCompletedQueries('on:kn rope', 5)).toEqual(['on:Knight rope']))

  test('suggests only values that the filter compiles without error', () => {
    for (const query of getCompletedQueries('').flatMap((key) => getCompletedQueries(key))) {
      expect(searchItems(state, query), query).toMatchObject({ matches: expect.any(Set), warnings: [] })
    }
  })
})

describe('item table', () => {
  test.each<[ItemColumn, boolean, string]>([
    ['name', false, 'Backpack, Chain mail, Épée, Lock picks, Pouch, Thief’s crown, Torch, Wand'],
    ['location', false, 'Chain mail, Backpack, Torch, Pouch, Épée, Lock picks, Wand, Thief’s crown'],
    ['owner', false, 'Wand, Chain mail, Backpack, Torch, Pouch, Épée, Lock picks, Thief’s crown'],
    ['weight', true, 'Chain mail, Torch, Thief’s crown, Backpack, Épée, Pouch, Lock picks, Wand'],
    ['weight', false, 'Pouch, Lock picks, Épée, Backpack, Torch, Thief’s crown, Chain mail, Wand'],
    ['valuePerWeight', true, 'Épée, Thief’s crown, Chain mail, Torch, Backpack, Pouch, Lock picks, Wand'],
  ])('sorts by %s (descending: %s)', (by, descending, expected) => {
    expect(
      getSortedStacks(state, { by, descending })
        .map(({ name }) => name)
        .join(', '),
    ).toBe(expected)
  })

  test('sorts by location in board order, grouped by party', () => {
    const twoPartyCampaign = new TestCampaign()
    twoPartyCampaign.execute({ type: 'addParty', name: 'Rivals' })
    const rivals = twoPartyCampaign.state.getSorted('parties')[1]!.id
    twoPartyCampaign.addHolder('character', { name: 'Rook' }, [createItem('Dagger', 1)], rivals)
    twoPartyCampaign.addCharacter('Knight', 100, createItem('Shield', 1))
    const stacks = getSortedStacks(twoPartyCampaign.state, { by: 'location', descending: false })
    expect(stacks.map(({ name }) => name)).toEqual(['Shield', 'Dagger'])
  })

  test('sumItemTotals counts the contents of a container once', () => {
    const { weight, value, ...counts } = sumItemTotals(state, state.getAll('items'))
    expect([weight.valueOf(), value.valueOf(), counts]).toEqual([
      84,
      17_509,
      { totalQuantity: 17, unweighedCount: 1, unpricedCount: 4 },
    ])
  })
})
