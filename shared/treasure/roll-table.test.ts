import { describe, expect, test } from 'vitest'
import { loadCatalogue } from '../catalogue'
import { fifthEdition } from '../rule-systems/5e'
import { TestCampaign } from '../testing/test-campaign'
import { formatTableCsv, formatTableText } from './format-table'
import { parseRollTable } from './parse-table'
import { findRowProblem, rollTable } from './roll-table'

const { entries } = await loadCatalogue(fifthEdition)
const createTable = (name: string, ...texts: string[]) => ({
  name,
  rows: texts.map((text) => ({ weight: 1, text })),
})

function rollAndFormat(table, tables = [], rollCount = 1, seed = 'seed') {
  const context = { entries, rules: fifthEdition, coins: fifthEdition.coins, tables, seed }
  const { value, error } = rollTable(table, context, rollCount)
  return error?.message ?? value!.map(({ name, quantity }) => `${quantity} ${name}`).join('; ')
}

function parseAndFormat(text: string) {
  const { value, error } = parseRollTable(text)
  return (
    error?.message ??
    formatTableText(value!).replace(' | Result', '').replaceAll(' | ', ' ').replaceAll('\n', '; ')
  )
}

describe('parseRollTable', () => {
  test.each([
    ['d4\tLoot\n1-3\t1,000 gp, dagger\n4\trope', 'd4; 1–3 1,000 gp, dagger; 4 rope'],
    ['Roll,Item\r\n1-3,"30 gp, dagger"\r\n,\r\n4,rope\r\n', 'd4; 1–3 30 gp, dagger; 4 rope'],
    ['d2,Item\n1,100 gp\n2,200 gp', 'd2; 1 100 gp; 2 200 gp'],
    ['| **d4** | Loot |\n|---|---|\n| 1–3 | dagger |\n| 4 | — |', 'd4; 1–3 dagger; 4 Nothing'],
    ['Item;Weight\ndagger;3\nrope;1', 'Weight; 3 dagger; 1 rope'],
    ['Weight | Result\n1 | dagger\n2 | rope', 'Weight; 1 dagger; 2 rope'],
    ['75% dagger\n25% rope', 'Weight; 75 dagger; 25 rope'],
    [
      '01–60 2d6 gp\n61–99 a dagger and\na rope\n00 [Gems]',
      'd100; 1–60 2d6 gp; 61–99 a dagger and a rope; 100 [Gems]',
    ],
    ['1. dagger\n2. 3 torches\n3. rope', 'd3; 1 dagger; 2 3 torches; 3 rope'],
    ['2-6 dagger\n7 rope\n8-12 torch', '2d6; 2–6 dagger; 7 rope; 8–12 torch'],
    ['d10 Loot\n1-9 dagger\n0 rope', 'd10; 1–9 dagger; 10 rope'],
    ['d20 Loot\n5 or less dagger\n6+ rope', 'd20; 1–5 dagger; 6–20 rope'],
    ['3 torches\n1,000 gp\ndagger', 'Weight; 1 3 torches; 1 1,000 gp; 1 dagger'],
    ['1,000 gp\n2,500 sp', 'Weight; 1 1,000 gp; 1 2,500 sp'],
    [
      'd4\tCP\tGP\tNotes\n1-3\t5d6 (17)\t—\tpoor\n4\t10\t2d6 x 10\trich',
      'd4; 1–3 5d6 cp; 4 10 cp, 2d6 x 10 gp',
    ],
    ['d2,Qty,Item,Value (gp)\n1,2,idol,50\n2,,rope,', 'd2; 1 2 idol (50 gp); 2 rope'],
    ['Weight,Loot\n"1,200",a\tdagger\n1,rope', 'Weight; 1200 a dagger; 1 rope'],
    ['d2\ndagger\nrope', 'Weight; 1 dagger; 1 rope'],
    ['d2,Loot\n1,\n2,', 'No row has a result.'],
    ['d2,Loot', 'Type or paste the rows, one to a line.'],
    ['1-3\n4-6', 'Line 1: 1-3 needs a result after it.'],
    ['d4 CP GP\n1–3 5d6 (17) —\n4 — 2d6 x 10', 'd4; 1–3 5d6 cp; 4 2d6 x 10 gp'],
    ['2-Jan\tdagger\n3-6\trope', 'Line 1: Start this row with a weight or a die range, as the others do.'],
    ['1-3 dagger\n3-6 rope', 'Line 2: 3-6 overlaps another row.'],
    ['d8 Loot\n1-3 dagger\n6-8 rope', 'No row covers 4–5 on d8.'],
    ['d6 Loot\n1-3 dagger\n4-7 rope', 'Line 3: d6 cannot roll 4-7.'],
    ['d4,Loot\n2-Jan,dagger\n3-4,rope', 'Line 2: “2-Jan” is not a weight or a die range, such as 3 or 1–4.'],
    ['Weight,Loot\n0,dagger', 'Line 2: A weight is a whole number from 1 to 1,000,000, not 0.'],
    ['', 'Type or paste the rows, one to a line.'],
  ])('parses %j as %s', (text, expected) => expect(parseAndFormat(text)).toBe(expected))

  test('rejects more than 1,000 rows, or characters in a row', () => {
    expect(parseAndFormat('1d6+'.repeat(251))).toBe('Line 1: A row has at most 1,000 characters.')
    expect(parseAndFormat('dagger\n'.repeat(1001))).toBe('A table has at most 1,000 rows.')
  })

  test.each([undefined, 'd6'])('round-trips the editor text and the CSV file with dice %s', (dice) => {
    const texts = ['+1 longsword', '=idol, "cracked"; 3 gp', 'a | b', '100 gp', '"Sting"', '[Gems]']
    const table = { ...createTable('Épées, old', ...texts), dice }
    expect(formatTableCsv(table)).toContain("'=idol")
    expect(parseRollTable(formatTableCsv(table)).value).toEqual(table)
    expect(parseRollTable(formatTableText(table)).value).toEqual({ ...table, name: '' })
  })
})

describe('rollTable', () => {
  const gems = createTable('Gems', 'ruby')

  test.each([
    ['[gems]', '1 Ruby'],
    ['30 gp, 2 × [Gems] and a dagger', '30 Gold piece; 1 Dagger; 2 Ruby'],
    ['Roll twice on the Gems table.', '2 Ruby'],
    ['dagger and roll 3d1 times on Gems', '1 Dagger; 3 Ruby'],
    ['4d1 x 10 gp', '40 Gold piece'],
    ['1d1-1 daggers', ''],
    ['Nothing', ''],
    ['[Art]', 'In Chest, row 1: There is no table called Art.'],
    ['[Chest]', 'Chest would roll on itself: Chest → Chest.'],
    ['Roll again', 'Chest takes more than 1,000 rolls.'],
    ['1000 [Gems]', 'Chest → Gems takes more than 1,000 rolls.'],
  ])('rolls the row %j as %j', (text, expected) => {
    expect(rollAndFormat(createTable('Chest', text), [gems])).toBe(expected)
  })

  test.each([
    ['Weight|Result\n3|dagger\n1|—', 750],
    ['2d6|Result\n2-6|—\n7|dagger\n8-12|—', 167],
  ])('%j gives about %d daggers in 1,000 rolls', (text, expected) => {
    expect(parseInt(rollAndFormat(parseRollTable(text).value, [], 1000))).toBeCloseTo(expected, -2)
  })

  test.each([
    ['Roll again', '1 Dagger'],
    ['Reroll.', '1 Dagger'],
    ['Roll twice on this table', '2 Dagger'],
    ['roll 3d1 times, ignoring this result', '3 Dagger'],
    ['5 gp and roll twice more', '5 Gold piece; 2 Dagger'],
  ])('the row %j rolls on the other rows of its table', (text, expected) => {
    const rows = [
      { weight: 50, text },
      { weight: 1, text: 'dagger' },
    ]
    expect(rollAndFormat({ name: 'Chest', rows })).toBe(expected)
  })

  test('the result depends only on the seed', () => {
    const table = createTable('Purse', '10d100 gp', '10d100 sp')
    expect(rollAndFormat(table, [], 5, 'a')).toBe(rollAndFormat(table, [], 5, 'a'))
    expect(rollAndFormat(table, [], 5, 'a')).not.toBe(rollAndFormat(table, [], 5, 'b'))
  })

  test('rejects a chain of more than 16 tables', () => {
    const tables = Array.from({ length: 17 }, (_, index) => createTable(`T${index}`, `[T${index + 1}]`))
    expect(rollAndFormat(tables[0], tables)).toMatch(/^Tables nest at most 16 deep: T0 → T1 .* T16\.$/)
  })
})

test.each([
  ['2d6 gp and [Gems]', undefined],
  ['Nothing', undefined],
  ['[Art]', 'There is no table called Art yet.'],
  ['10 pearls worth 500 gp', expect.stringContaining('for one or for all 10?')],
  ['The chest contains 600 cp.', expect.stringMatching(/^Not used: The chest/)],
])('findRowProblem(%j) returns %s', (text, expected) => {
  const context = {
    entries,
    rules: fifthEdition,
    coins: fifthEdition.coins,
    tables: [createTable('Gems', 'ruby')],
    seed: '',
  }
  expect(findRowProblem(text, context)).toEqual(expected)
})

test('saveRollTable rejects a cycle and a duplicate name', () => {
  const game = new TestCampaign('5e')
  game.execute({ type: 'saveRollTable', table: createTable('Chest', '[Gems]') })
  const getMessage = (table) => game.getError({ type: 'saveRollTable', table }).message
  expect(getMessage(createTable('Gems', 'ruby', '[Chest]'))).toBe(
    'Gems would roll on itself: Gems → Chest → Gems.',
  )
  expect(getMessage(createTable('chest', 'ruby'))).toBe('There is already a table called chest.')
})

test.each([
  ['100 gp, 1d4 × [gems]', '100 gp, 1d4 × [Jewels, cut]'],
  ['Roll twice on the Gems table.', 'Roll twice on the [Jewels, cut].'],
  ['roll on [Gems] and roll on Art', 'roll on [Jewels, cut] and roll on Art'],
  ['3 gems, [Rare gems]', '3 gems, [Rare gems]'],
])('renaming a table updates the references in %j', (text, expected) => {
  const game = new TestCampaign('5e')
  const getTable = (name) => game.state.getAll('rollTables').find((table) => table.name === name)!
  game.execute({ type: 'saveRollTable', table: createTable('Gems', 'ruby') })
  game.execute({ type: 'saveRollTable', table: createTable('Chest', text) })
  const table = createTable('Jewels, cut', 'ruby')
  game.execute({ type: 'saveRollTable', table, replacing: getTable('Gems').id })
  expect(getTable('Chest').rows[0].text).toBe(expected)
})
