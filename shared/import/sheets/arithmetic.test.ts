import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { loadCatalogue } from '../../catalogue/load'
import { findEntryByName } from '../../catalogue/lookup'
import {
  buildTestImportReport,
  planTestImport,
  runTestImport,
  summarizeTestImport,
} from '../../testing/import-helpers'
import { TestCampaign } from '../../testing/test-campaign'
import { enrichFromCatalogue } from '../enrich'
import expectedByFile from './cases/expected.json'

test.each(Object.entries(expectedByFile))('reads cases/%s', async (fileName, expected) => {
  const report = await buildTestImportReport(
    readFileSync(new URL(`cases/${fileName}`, import.meta.url)),
    expected.rules,
  )
  expect(report.items.map(Object.values)).toEqual(
    expected.items.map(([name, ...amounts]) => [name ?? expect.any(String), ...amounts]),
  )
  expect(report.load).toBe(expected.load)
  if (expected.problems) expect(report.problems).not.toEqual([])
})

test.each([
  [
    'a Total row that sums stack totals',
    'Item,Qty,Weight\nIdol,2,8\nUrn,3,6\nTotal,,14',
    ['2 Idol 4 null', '3 Urn 2 null'],
    [/total weight.*sheet’s totals/],
  ],
  [
    'a Total row that sums products',
    'Item,Qty,Weight\nIdol,2,8\nUrn,3,6\nTotal,,34',
    ['2 Idol 8 null', '3 Urn 6 null'],
    [],
  ],
  [
    'a Total row that matches nothing',
    'Item,Qty,Cost\nIdol,2,8\nTotal,,99',
    ['2 Idol null 800'],
    [/is 99 gp, but its rows come to 16 gp/],
  ],
  ['a summed unit column', 'Item,Qty,Unit weight\nIdol,2,8\nTotal,,8', ['2 Idol 8 null'], [/come to 16/]],
  [
    'stack totals known to the catalogue',
    'Item,Qty,Weight\nRations,10,20\nTorch,5,5\nUrn,2,6',
    ['10 Rations 2 null', '5 Torch 1 null', '2 Urn 3 null'],
    [/agrees with the catalogue/],
  ],
  [
    'one stack total among unit weights',
    'Item,Qty,Weight\nDagger,2,1\nTorch,5,5',
    ['2 Dagger 1 null', '5 Torch 5 null'],
    [/for all 5/],
  ],
  ['"total" in a unit column', 'Item,Qty,Weight\nUrn,4,8 lb total', ['4 Urn 2 null'], []],
  ['a total left of its unit column', 'Item,Qty,Worth,Price\nUrn,4,"2,000",500', ['4 Urn null 50000'], []],
  [
    'a price split across coins',
    'Item,Cost (gp),Cost (sp)\nUrn,1,10\nIdol,2,5\nCup,3,1',
    ['1 Urn null 200', '1 Idol null 250', '1 Cup null 310'],
    [],
  ],
  [
    'prices under an unknown header',
    'Item,Weight,Sold for\nUrn,2,4 gp',
    ['1 Urn 2 400'],
    [/what column C is/],
  ],
  ['an unread column', 'Item,Qty,Weight,Value,Sold for\nUrn,1,2,3,4 gp', ['1 Urn 2 300'], [/“Sold for”/]],
  ['a unit column after the price', 'Name,cost,cost_unit,wgt\nUrn,1,sp,2.0', ['1 Urn 2 10'], []],
  [
    'upper-case subtotals',
    'Item,Weight\nMULE,7\nUrn,3\nIdol,4',
    ['1 Urn 3 null', '1 Idol 4 null'],
    [/sum of the rows/],
  ],
  [
    'an item that happens to equal a sum',
    'Item,Weight\nAnvil,7\nUrn,3\nIdol,4',
    ['1 Anvil 7 null', '1 Urn 3 null', '1 Idol 4 null'],
    [],
  ],
  ['a wrong subtotal', '|Item|Weight|\n|**Gear**|9|\n|Urn|3|', ['1 Urn 3 null'], [/is 9 lb/]],
  [
    'a bold heading alone in its row',
    '|Item|Weight|\n|Cup|1|\n|**General**||\n|Urn|3|',
    ['1 Cup 1 null', '1 Urn 3 null'],
    [],
  ],
  [
    'a bold heading with a note',
    '|Item|Weight|Notes|\n|**Weapons**||With ammo|\n|Urn|3||',
    ['1 Urn 3 null'],
    [],
  ],
  [
    'links and struck-out rows',
    '|Item|Weight|\n|[[Urn]]|**3**|\n|[Idol](a.md) x2|1|\n|~~Cup~~|1|\n|A\\|B|1|',
    ['1 Urn 3 null', '2 Idol 1 null', '1 A|B 1 null'],
    [/struck out/],
  ],
])('reads %s', async (_, text, expectedItems, expectedProblems) => {
  expect(await summarizeTestImport(text)).toEqual(expectedItems)
  expect((await buildTestImportReport(text)).problems.map(({ message }) => message)).toEqual(
    expectedProblems.map((pattern) => expect.stringMatching(pattern)),
  )
})

test('asks about a price of "1,500" when only the weights have decimal commas', async () => {
  expect(await buildTestImportReport('Item;Weight;Cost\nUrn;2,5;1,500 gp')).toMatchObject({
    items: [{ weight: 2.5, value: 150_000 }],
    problems: [{ message: expect.stringContaining('could be 1.5 or 1500') }],
  })
})

test('reads a count inside Markdown emphasis in a CSV cell', async () => {
  expect(await summarizeTestImport('Item,Weight\n**Urn x6**,1')).toEqual(['6 Urn 1 null'])
})

test.each(['Coins (gold)', 'Coins, gold', 'Gold (gp)', 'Money: gp'])('reads %s as coins', async (name) => {
  expect((await buildTestImportReport(`Item;Qty\n${name};100`)).load).toBe(2)
})

test.each([
  ['Item,Qty,Weight,Cost\nTorch,3,1,1 cp', [4]],
  ['Item,Qty\ntorches,3', [4]],
  ['Item,Qty,Weight\nTorch,3,2', [1, 3]],
])('after importing %j beside a catalogue torch, the quantities are %j', async (text, expected) => {
  const campaign = new TestCampaign('5e')
  const { entries } = await loadCatalogue(campaign.state.rules)
  campaign.execute({
    type: 'importItems',
    groups: [{ to: 'loot', items: [findEntryByName('Torch', entries).item] }],
  })
  campaign.execute(enrichFromCatalogue(planTestImport(campaign, text), entries).command)
  expect(campaign.state.getChildren('loot').map(({ quantity }) => quantity)).toEqual(expected)
})

test('gives a new wagon the catalogue’s profile', async () => {
  const campaign = new TestCampaign('5e')
  const { entries, carriers } = await loadCatalogue(campaign.state.rules)
  campaign.execute(
    enrichFromCatalogue(planTestImport(campaign, 'Item,Carried by\nUrn,Wagon'), entries, carriers).command,
  )
  expect(campaign.state.getAll('holders').find(({ kind }) => kind === 'vehicle')).toMatchObject(
    carriers.find(({ profile }) => profile.name === 'Wagon').profile,
  )
})

test('creates no character for a container, an animal or a vehicle under Carried by', () => {
  const campaign = new TestCampaign('5e')
  runTestImport(campaign, 'Item,Carried by\nUrn,Sack\nSack,Ada\nIdol,Bag of Holding\nCup,Mule\nKeg,The cart')
  const holders = campaign.state.getSorted('holders').filter(({ id }) => id !== 'loot')
  expect(
    holders.map(({ id, name, kind }) => `${name} ${kind}: ${campaign.formatContents(id)}`).sort(),
  ).toEqual([
    'Ada character: Sack [Urn]',
    'Bag of Holding stash: Idol',
    'Mule beast: Cup',
    'The cart vehicle: Keg',
  ])
})
