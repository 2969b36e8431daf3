import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { invertDiffs } from '../model/change'
import { FORMAT_VERSION } from '../model/limits'
import { executeCommand } from '../commands/execute'
import { CampaignState } from '../state/campaign-state'
import { findEncumbrance } from '../rules/encumbrance'
import { SYSTEMS } from '../rule-systems'
import { buildCampaign } from '../samples/build'
import { explainRules } from './explain'
import {
  createRemoveRulesCommand,
  createAdoptRulesCommand,
  withUniqueIdentity,
  cloneAsHouseRule,
  getAvailableRuleSets,
} from './house-rules'
import { parseRuleFile, toRuleFile } from './rule-file'
import { parseRuleForm } from './parse-form'
import { addSize, setTierSpeed, type RuleFormState, createRuleFormState, createTierAfter } from './form-state'
import { buildTierTable } from './tier-table'

const VERSION_FIELD = `"formatVersion": ${FORMAT_VERSION}`

const getSystem = (id: string) => SYSTEMS.find((rules) => rules.id === id)!

function parseEditedForm(id: string, edit: (form: RuleFormState) => unknown, metric = false) {
  const units = { measure: getSystem(id).measure, metric }
  const form = createRuleFormState(getSystem(id), units)
  edit(form)
  return parseRuleForm(form, getSystem(id), units)
}

describe.each(SYSTEMS)('$id', (rules) => {
  test.each([false, true])('round-trips through the form state (metric: %s)', (metric) => {
    expect(parseEditedForm(rules.id, () => {}, metric)).toStrictEqual({ value: rules })
  })

  test('round-trips through a rule file', () => {
    expect(parseRuleFile(toRuleFile(rules)).value).toEqual(rules)
  })
})

describe('parseRuleForm', () => {
  test.each<[string, string, (form: RuleFormState) => unknown]>([
    ['tiers.2.from.share', 'Encumbered must begin above Burdened.', (form) => (form.tiers[2].percent = '60')],
    [
      'tiers.2.from.share',
      'Encumbered must begin above Burdened.',
      (form) => (form.tiers[2].percent = '75%'),
    ],
    ['tiers.2.from.share', 'Encumbered must begin above Burdened.', (form) => (form.tiers[2].plus = '-90')],
    ['tiers.1.from.share', 'A number is needed.', (form) => (form.tiers[1].percent = '')],
    ['tiers.1.name', 'A name is needed.', (form) => (form.tiers[1].name = ' ')],
    ['tiers.2.name', 'Two tiers are called “burdened”.', (form) => (form.tiers[2].name = 'burdened')],
    ['tiers.1.speed.times', 'That cannot be negative.', (form) => (form.tiers[1].speedPercent = '-5')],
    [
      'tiers.1.speed.times',
      'A tier cannot make anyone faster: 100% is the most.',
      (form) => (form.tiers[1].speedPercent = '150'),
    ],
    ['tiers.1.effects', 'A tier has at most 8 effects.', (form) => (form.tiers[1].effects = 'a\n'.repeat(9))],
    ['tiers', 'At least one tier is needed beyond the first.', (form) => form.tiers.splice(1)],
    ['pull', 'That cannot be negative.', (form) => (form.pull = '-5')],
    ['sizes.0.name', 'A name is needed.', addSize],
    [
      'sizes.1.name',
      'Two sizes are called “big”.',
      (form) => {
        for (const name of ['Big', 'big']) {
          addSize(form)
          form.sizes.at(-1)!.name = name
        }
      },
    ],
    ['hero', 'That cannot be negative.', (form) => (form.hero = '-1')],
    ['hero', 'A hero’s multiplier is at least 1.', (form) => (form.hero = '0')],
    ['capacity.times', '“lots” is not a number.', (form) => (form.times = 'lots')],
    ['coinWeight.per', 'That must be more than 0.', (form) => (form.coinsPerUnit = '0')],
    ['score.usual', 'Encumbrance Value runs from 0 to 1,000,000,000.', (form) => (form.defaultScore = '-1')],
    [
      'capacity.beyond.every',
      'That cannot be more than the 3 figures in the table.',
      (form) => Object.assign(form, { kind: 'table', every: '4' }),
    ],
  ])('reports an error for field %s: %s', (field, message, edit) => {
    expect(parseEditedForm('party', edit)).toEqual({ error: { code: 'invalid', field, message } })
  })

  test('setTierSpeed updates the movement effect', () => {
    const { value: rules } = parseEditedForm('party', (form) =>
      ['', '6', '60'].forEach((text) => setTierSpeed(form.tiers[1], text)),
    )
    expect(rules?.tiers[1]).toMatchObject({ speed: { times: 0.6 }, effects: ['Movement −40%'] })
  })

  test.each([
    [0, 0.375],
    [1, 0.875],
    [3, 1.5],
  ])('createTierAfter at index %s sets from.share to %s', (index, share) => {
    const { value: rules } = parseEditedForm('party', ({ tiers }) =>
      tiers.splice(index + 1, 0, createTierAfter(tiers, index)),
    )
    expect(rules?.tiers[index + 1].from?.share).toBe(share)
  })

  test('converts inputs from kilograms', () => {
    const { value: rules } = parseEditedForm(
      '5e',
      (form) => Object.assign(form, { times: '5', coinsPerUnit: '200' }),
      true,
    )
    expect(rules).toMatchObject({ capacity: { times: 10 }, coinWeight: { per: 100 } })
  })

  test('returns only rule systems that saveRuleSet accepts and explainRules can format', () => {
    const numberTextArbitrary = fc.constantFrom('', '0', '1', '2', '1/3', '-4', '1000000000')
    const fields = fc.record(
      {
        kind: fc.constantFrom('fixed', 'linear', 'square', 'table'),
        times: numberTextArbitrary,
        plus: numberTextArbitrary,
        over: numberTextArbitrary,
        defaultScore: numberTextArbitrary,
        hero: numberTextArbitrary,
        coinsPerUnit: numberTextArbitrary,
      },
      { requiredKeys: [] },
    )
    const state = new CampaignState(
      buildCampaign('Test', 'party', [
        { type: 'addHolder', kind: 'character', partyId: 'party', profile: { name: 'Ayla' } },
      ]),
    )
    fc.assert(
      fc.property(fields, (inputs) => {
        const { value: rules } = parseEditedForm('party', (form) => Object.assign(form, inputs))
        fc.pre(rules !== undefined)
        expect(
          executeCommand(state, createAdoptRulesCommand(withUniqueIdentity(state, rules)), 'seed').error,
        ).toBeUndefined()
        expect(
          JSON.stringify([explainRules(rules, rules), buildTierTable(rules.tiers, rules, rules)]),
        ).not.toMatch(/undefined|NaN/)
      }),
      { seed: 1, numRuns: 200 },
    )
  })
})

describe('rule set commands', () => {
  const createState = () =>
    new CampaignState(
      buildCampaign('Test', '5e', [
        {
          type: 'addHolder',
          kind: 'character',
          partyId: 'party',
          profile: { name: 'Ayla', score: 10 },
          items: [{ name: 'Anvil', category: 'gear', weight: 60, quantity: 1 }],
        },
      ]),
    )

  test('switchRules is undoable and rejects a different measure', () => {
    const state = createState()
    const getTier = () =>
      findEncumbrance(state, state.getAll('holders').find(({ name }) => name === 'Ayla')!.id)!.tier
    expect(getAvailableRuleSets(state).map(({ id }) => id)).toEqual(['5e', '5e-variant', 'd20', 'gurps'])
    const { edits } = executeCommand(state, { type: 'switchRules', rulesId: '5e-variant' }, 'a').value!
    state.apply(edits)
    expect(getTier()).toBe(1)
    state.apply(invertDiffs(edits))
    expect(getTier()).toBe(0)
    expect(executeCommand(state, { type: 'switchRules', rulesId: 'pf2e' }, 'b').error?.code).toBe('measure')
    expect(
      executeCommand(state, createAdoptRulesCommand(withUniqueIdentity(state, getSystem('ose'))), 'c').error
        ?.code,
    ).toBe('measure')
  })

  test('removing the active house rule switches to basedOn', () => {
    const state = createState()
    const copy = cloneAsHouseRule(state, getSystem('5e-variant'))
    state.apply(executeCommand(state, createAdoptRulesCommand(copy), 'a').value!.edits)
    state.apply(executeCommand(state, createRemoveRulesCommand(state, copy), 'b').value!.edits)
    expect([state.rules.id, state.getCount('ruleSets')]).toEqual(['5e-variant', 0])
  })

  test('rule set names are unique, ignoring case', () => {
    const state = createState()
    state.apply(
      executeCommand(state, createAdoptRulesCommand(cloneAsHouseRule(state, state.rules)), 'a').value!.edits,
    )
    const second = cloneAsHouseRule(state, state.rules)
    expect(second).toMatchObject({ id: 'house-2', name: 'House rules 2', basedOn: '5e' })
    expect(
      executeCommand(state, createAdoptRulesCommand({ ...second, name: 'house RULES' }), 'b').error?.field,
    ).toBe('name')
  })
})

test.each([
  ['', 'The file is empty.'],
  ['// Ours\n{}', 'not a Haversack rule file: it does not begin with “{”'],
  [toRuleFile(getSystem('party')).slice(0, 300), 'The file is cut short.'],
  [toRuleFile(getSystem('party')).replace(`${VERSION_FIELD},`, VERSION_FIELD), 'a mistake on line 4.'],
  [toRuleFile(getSystem('party')).replace(VERSION_FIELD, '"formatVersion": NaN'), 'a mistake on line 3.'],
  [toRuleFile(getSystem('party')).replace('"name": "Party Encumbrance",', ''), '“name”. It is missing.'],
  ['{}\nThe end', 'a mistake on line 2.'],
  ['null', 'not a Haversack rule file'],
  [JSON.stringify(buildCampaign('Test', 'party', [])), 'not a Haversack rule file'],
  [
    toRuleFile(getSystem('party')).replace(VERSION_FIELD, `"formatVersion": ${FORMAT_VERSION + 1}`),
    'newer version',
  ],
  [toRuleFile(getSystem('party')).replace('"hero": 1.5', '"hero": -1'), '“hero”. That cannot be negative.'],
  [toRuleFile(getSystem('party')).replace('"hero"', '"script"'), 'script'],
  [
    toRuleFile(getSystem('party')).replace('"share": 1.25', '"share": 0.1'),
    'Immobile must begin above Encumbered.',
  ],
  [' '.repeat(500_001), 'too large'],
])('parseRuleFile rejects invalid file %# and names the cause', (text, cause) => {
  expect(parseRuleFile(text).error?.message).toContain(cause)
})

describe('explainRules and buildTierTable', () => {
  test.each([
    ['party', false, 'Capacity', 'Encumbrance Value, in Enc.'],
    ['5e', true, 'Capacity', 'Strength × 7.5, in kg.'],
    ['5e', true, 'Coins', '100 coins count as 1 kg.'],
    ['pf2e', false, 'Capacity', 'Strength modifier + 10, in Bulk.'],
    ['ose', false, 'Capacity', 'Everyone can carry 1,600 coins.'],
    [
      'shadowdark',
      false,
      'Coins',
      'The first 100 are free. 100 coins count as 1 slot. Their weight is rounded up.',
    ],
  ])('system %s (metric: %s) has section %s: %s', (id, metric, topic, text) => {
    expect(explainRules(getSystem(id), { measure: getSystem(id).measure, metric })).toContainEqual({
      topic,
      text,
    })
  })

  test.each([
    ['party', 'under 150 Enc: 30 | 150 Enc or more: 22½ | 200 Enc or more: 15 | 250 Enc or more: 0'],
    [
      'd20',
      'up to 33 lb: 30 ft | over 33 lb: 20 ft | over 66 lb: 20 ft | over 100 lb: 5 ft | over 200 lb: 0 ft',
    ],
    ['pf2e', 'up to 5 Bulk: 25 ft | over 5 Bulk: 15 ft | over 10 Bulk: 0 ft'],
    [
      'ose',
      'up to 400 coins: 120 ft | over 400 coins: 90 ft | over 600 coins: 60 ft | over 800 coins: 30 ft | over 1,600 coins: 0 ft',
    ],
    [
      'gurps',
      'up to 20 lb: 5 yd | over 20 lb: 4 yd | over 40 lb: 3 yd | over 60 lb: 2 yd | over 120 lb: 1 yd | over 200 lb: 0 yd',
    ],
    ['cairn', 'under 10 slots: 40 ft | 10 slots or more: 40 ft | over 10 slots: 0 ft'],
  ])('computes the tier thresholds and speeds of %s', (id, expected) => {
    const rules = getSystem(id)
    expect(
      buildTierTable(rules.tiers, rules, rules)
        .map(({ example, speed }) => `${example}: ${speed}`)
        .join(' | '),
    ).toBe(expected)
  })
})
