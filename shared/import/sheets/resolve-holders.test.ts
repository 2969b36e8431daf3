import { describe, expect, test } from 'vitest'
import { loadCatalogue } from '../../catalogue'
import { TestCampaign } from '../../testing/test-campaign'
import { runTestImport, planTestImport } from '../../testing/import-helpers'
import { CATALOGUE_TARGET, parsePastedText, enrichFromCatalogue } from '..'

describe('import targets', () => {
  test('an owner column assigns items to existing and new holders in one change', () => {
    const campaign = new TestCampaign('5e')
    const knight = campaign.addCharacter('Knight Errant')
    runTestImport(
      campaign,
      'Item,Qty,Owner\nAxe,1,KNIGHT\nWand,1,Wizard\nGold pieces,40,wizard\nIdol,1,Party\nMap,1,',
    )
    expect([knight, campaign.getId('Wizard'), 'loot'].map((id) => campaign.formatContents(id))).toEqual([
      'Axe',
      'Wand, 40 gp',
      'Idol, Map',
    ])
  })

  test('a heading with a holder name assigns the following rows to that holder', () => {
    const campaign = new TestCampaign('5e')
    const ada = campaign.addCharacter('Ada')
    const bo = campaign.addCharacter('Bo')
    runTestImport(campaign, 'Item,Weight\nAda\nAxe,2\nBo\nBow,2')
    expect([campaign.formatContents(ada), campaign.formatContents(bo)]).toEqual(['Axe', 'Bow'])
  })

  test.each([
    ['above repeated headers', 'Ada’s pack\nItem,Wt\nAxe,2\nRope,1\nTotal,3\n\nBo\nItem,Wt\nBow,2'],
    ['once for their rows', 'Owner,Item,Wt\nAda,Axe,2\n,Rope,1\nBo,Bow,2'],
    ['in rows of their own', 'Owner,Item,Wt\nAda\n,Axe,2\n,Rope,1\nBo\n,Bow,2'],
  ])('parses holder names %s', (_, file) => {
    const campaign = new TestCampaign('5e')
    const ada = campaign.addCharacter('Ada')
    runTestImport(campaign, file)
    expect([campaign.formatContents(ada), campaign.formatContents(campaign.getId('Bo'))]).toEqual([
      'Axe, Rope',
      'Bow',
    ])
  })

  test.each([
    [
      'Ada\nItem,Wt\nAxe,2\n\nBo\nItem,Wt\nBow,2',
      { headings: 'holders' },
      [undefined, undefined],
      ['Ada', 'Bo'],
    ],
    ['Owner,Item\nAda,Axe\n,Bow', { 'blank holder': 'nobody' }, ['Ada', 'Ada'], ['Ada', undefined]],
  ])(
    'answers override the default holders in %j',
    (file, answers, expectedByDefault, expectedWithAnswers) => {
      const getHolderNames = (choices = {}) =>
        planTestImport(new TestCampaign('5e'), file, choices).parsedItems.map(({ holder }) => holder)
      expect([getHolderNames(), getHolderNames({ answers })]).toEqual([
        expectedByDefault,
        expectedWithAnswers,
      ])
    },
  )

  test('resolves containers in either direction, creates missing ones and rejects cycles', () => {
    const campaign = new TestCampaign('5e')
    runTestImport(
      campaign,
      'Item,Qty,Container\nRope,1,Sack\nSack,2,\nInk,1,Case\nBox,1,Tin\nTin,1,Box\nHat,1,worn',
    )
    expect(campaign.formatContents('loot')).toBe('Sack [Rope], Sack, Case [Ink], Tin [Box], Hat')
  })

  test('renames a duplicate name when importing into the catalogue', () => {
    const campaign = new TestCampaign('5e')
    runTestImport(campaign, 'Name,Weight\nFlask,4\nFlask,1', { to: CATALOGUE_TARGET })
    expect(campaign.state.getAll('entries').map(({ item }) => item.name)).toEqual(['Flask', 'Flask (row 3)'])
  })

  test('enrichFromCatalogue sets supply and keeps the imported weight', async () => {
    const campaign = new TestCampaign('5e')
    const { entries } = await loadCatalogue(campaign.state.rules)
    campaign.execute(
      enrichFromCatalogue(
        planTestImport(campaign, 'Item,Weight\nRations (1 day),3\nRations (10 days),20'),
        entries,
      ).command,
    )
    expect(campaign.state.getChildren('loot').map(({ supply, weight }) => [supply, weight])).toEqual([
      ['food', 3],
      [undefined, 20],
    ])
  })

  test('parsePastedText rejects text with only empty cells', () => {
    expect(parsePastedText('\t\t\n').error?.message).toMatch(/every cell is empty/)
  })
})
