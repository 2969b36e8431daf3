import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { NewItem } from '../model/schema'
import { CATEGORIES, ICONS, NEEDS, PLAN_MARKS, RARITIES } from '../model/constants'
import { copyItemTree } from '../commands/handlers/catalogue'
import { buildPlayerView } from '../players'
import { SYSTEMS } from '../rule-systems'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'
import { runTestImport, planTestImport } from '../testing/import-helpers'
import { exportCsv } from './csv'
import { formatHolderMarkdown, getViewHolders } from './markdown'
import { getCsvNames } from '../import/identifiers'
import { sanitizeText } from '../util/sanitize-text'

const EDGE_CASE_NAMES = [
  '=1+1',
  "'=1",
  '-',
  '@a',
  'Total',
  'Weapons',
  'Name',
  'Arrows (20)',
  'Torch x3',
  'A > B',
  'A',
  'B',
  'a',
]
const name = fc.oneof(
  fc.constantFrom(...EDGE_CASE_NAMES, 'Gold piece', '12', 'worn', 'a "b", c; d|e'),
  fc.string({ unit: 'grapheme', maxLength: 6 }).map(sanitizeText).filter(Boolean),
)
const amount = fc.oneof(
  fc.nat(2000),
  fc.nat(9999).map((thousandths) => thousandths / 1000),
  fc.constantFrom('1/3' as const, '22/7' as const, 1e-7),
)
const flag = fc.constant(true as const)

const createItemArbitrary = (depth: number): fc.Arbitrary<NewItem> =>
  fc
    .record(
      {
        name,
        category: fc.constantFrom(
          ...CATEGORIES.filter((category) => category !== 'coin'),
          'container',
          'container',
        ),
        quantity: fc.integer({ min: 1, max: 2000 }),
        weight: amount,
        per: fc.integer({ min: 1, max: 50 }),
        value: amount,
        notes: fc.array(name, { maxLength: 3 }).map((lines) => lines.join('\n')),
        tags: fc.array(
          name.filter((tag) => tag.length < 20),
          { maxLength: 3 },
        ),
        equipped: fc.constantFrom('worn' as const, 'wielded' as const),
        owner: fc.nat(3).map(String),
        icon: fc.constantFrom(...ICONS),
        supply: fc.constantFrom(...NEEDS),
        plan: fc.constantFrom(...PLAN_MARKS),
        charges: fc.constantFrom(
          { left: 0, max: 7 },
          { left: 2, max: 3, dawn: true as const },
          { left: 2, max: 7, dawn: true as const, recharge: '1d6+1' },
        ),
        rarity: fc.constantFrom(...RARITIES),
        attunement: flag,
        attuned: flag,
        effect: fc.constantFrom(
          { on: 'score', operation: 'atLeast', amount: 19 } as const,
          { on: 'score', operation: 'add', amount: 2, upTo: 20 } as const,
          { on: 'load', operation: 'add', amount: -12.5 } as const,
          { on: 'capacity', operation: 'times', amount: '2/3' } as const,
        ),
        holds: amount,
        bonus: amount,
        ignores: amount,
        shownAs: name,
        gmNotes: name,
        weightless: flag,
        setDown: flag,
        indivisible: flag,
        hidden: flag,
        contents: depth > 0 ? fc.array(createItemArbitrary(depth - 1), { maxLength: 3 }) : fc.constant([]),
      },
      { requiredKeys: ['name', 'category', 'quantity'] },
    )
    .map((item) => (item.category === 'container' ? { ...item, quantity: 1 } : { ...item, contents: [] }))

const snapshotItems = ({ state }: TestCampaign) =>
  [...getCsvNames(state)].map(([id, label]) => [
    label,
    state.getChildren(id).map((item) => copyItemTree(state, item.id)),
  ])

test('a CSV round trip preserves items, owners and nesting', () => {
  const holders = fc.array(fc.tuple(name, fc.array(createItemArbitrary(2), { maxLength: 4 })), {
    minLength: 1,
    maxLength: 3,
  })
  fc.assert(
    fc.property(fc.constantFrom(...SYSTEMS), fc.boolean(), holders, (rules, metric, members) => {
      const campaign = new TestCampaign(rules.id)
      const target = new TestCampaign(rules.id)
      for (const testCampaign of [campaign, target])
        testCampaign.execute({ type: 'editSettings', set: { metric: metric || null } })
      const ids = members.map(([memberName]) => {
        target.addCharacter(memberName)
        return campaign.addCharacter(memberName)
      })
      const resolveOwners = (item: NewItem): NewItem => ({
        ...item,
        owner: item.owner && (ids[Number(item.owner)] ?? 'party'),
        contents: item.contents?.map(resolveOwners),
      })
      members.forEach(([, items], index) => campaign.addItems(ids[index]!, ...items.map(resolveOwners)))
      campaign.addItems('loot', ...campaign.createCoinItems(`1500 ${rules.coins[0]!.code}`))

      const plan = planTestImport(target, exportCsv(campaign.state, ['loot', ...ids], { secrets: true }))
      target.execute(plan.command)
      expect([...plan.diagnostics.problems, ...plan.diagnostics.questions]).toEqual([])
      expect(snapshotItems(target)).toEqual(snapshotItems(campaign))
    }),
    { seed: 7, numRuns: 80 },
  )
})

test('importing an export creates its missing holders', () => {
  const campaign = new TestCampaign('5e')
  const target = new TestCampaign('5e')
  const mule = campaign.addHolder('beast', { name: 'Mule' }, [
    createItem('Tent', 20, { owner: campaign.addCharacter('Ada') }),
  ])
  const vault = campaign.addHolder('stash', { name: 'Vault', hidden: true }, [createItem('Crown')])
  runTestImport(target, exportCsv(campaign.state, [mule, vault], { secrets: true }))
  expect(target.state.getSorted('holders').slice(1)).toMatchObject([
    { name: 'Mule', kind: 'beast' },
    { name: 'Vault', kind: 'stash', hidden: true },
    { name: 'Ada', kind: 'character' },
  ])
  expect(target.getItem('Tent').owner).toBe(target.getId('Ada'))
})

test('exports a nested selection once and escapes formulas', () => {
  const campaign = new TestCampaign('5e')
  campaign.addItems(
    'loot',
    createContainer('Sack', 0.5, { contents: [createItem('=1+1', 2)] }),
    createItem('Rope'),
  )
  expect(
    exportCsv(campaign.state, [campaign.getId('Sack'), campaign.getId('=1+1')], { secrets: true }).split(
      '\r\n',
    ),
  ).toEqual([
    '\ufeffName,Quantity,Weight (lb),Weight is per,Value (gp),Carried by,Inside,Category,Kind of holder',
    'Sack,1,0.5,,,Loot,,container,stash',
    `"'=1+1",1,2,,,Loot,Sack,gear,stash`,
    '',
  ])
})

test('Markdown escapes names and omits secrets', () => {
  const campaign = new TestCampaign('5e')
  const contents = [createItem('*Ink*', 1, { quantity: 2 }), createItem('Tracker', 1, { hidden: true })]
  const ring = createItem('Ring of doom', 0, { shownAs: 'Ring', value: 500, equipped: 'worn' })
  campaign.addCharacter(
    'Ada',
    10,
    createContainer('Pack', 5, { contents }),
    ring,
    ...campaign.createCoinItems('50 gp'),
  )
  expect(formatHolderMarkdown(getViewHolders(buildPlayerView(campaign.state))[0]!, 'lb').split('\n')).toEqual(
    [
      expect.stringMatching(/^\*\*Ada\*\*: 9 of 150 lb, /),
      '',
      '- Pack (7 lb)',
      '  - \\*Ink\\* ×2 (2 lb)',
      '- Ring (worn)',
      '- Coins: 50 gp',
    ],
  )
})

test('removes control characters from exported names and notes', () => {
  const campaign = new TestCampaign()
  const contents = [createItem('Red\u001b[31m\nlamp', 1, { notes: 'One\0\ntwo' })]
  campaign.addItems('loot', createContainer('Odd\0sack', 1, { contents }))
  const csv = exportCsv(campaign.state, ['loot'], { secrets: true })
  expect(csv).not.toMatch(/(?![\r\n])\p{Cc}/u)
  const copy = new TestCampaign()
  runTestImport(copy, csv)
  expect(copy.formatContents('loot')).toBe('Odd sack [Red lamp]')
  expect(copy.getItem('Red lamp').notes).toBe('One\ntwo')
})
