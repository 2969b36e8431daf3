import { buildCampaign, type Campaign, type Command, type NewItem, createSampleCampaign } from '#shared'

const NAMES = [
  'Sir Archibald Featherstonehaugh the Third',
  'Владислава Чернобородова',
  '紫式部の影武者',
  'الفارس المقنّع',
  'Χρυσόστομος',
  'Ash',
  'Bryn',
  'Cato',
  'Dunya',
  'Eirik',
  'Fen',
  'Gale',
]

const createItems = (seed: number): NewItem[] => [
  {
    name: 'Ceremonial halberd of the late Margravine’s household guard',
    category: 'weapon',
    quantity: 1,
    weight: 30 + seed * 21,
    value: 123_456,
  },
  {
    name: '上等な干し肉と乾パンの詰め合わせ',
    category: 'consumable',
    quantity: 1200,
    weight: 0.01,
    value: 5,
    supply: 'food',
  },
  {
    name: 'Дорожная сумка с потайным карманом',
    category: 'container',
    quantity: 1,
    weight: 5,
    holds: 30,
    contents: [{ name: 'Thing of unknown weight', category: 'gear', quantity: 3 }],
  },
  { name: 'Gold piece', category: 'coin', coin: 'gp', quantity: 1 + seed * 317 },
]

function createLargePartyCampaign(): Campaign {
  const addMemberCommands = NAMES.map((name, index): Command => {
    return {
      type: 'addHolder',
      kind: 'character',
      profile: { name, score: 8 + index },
      items: createItems(index),
    }
  })
  const name = 'The Exceedingly Long Chronicle of the Twelve Who Went North'
  return buildCampaign(name, '5e-variant', [
    ...addMemberCommands,
    { type: 'addItems', to: 'loot', items: createItems(4) },
  ])
}

/** Kaylia's stacks all have quantity 1, and `visitScreens` needs a splittable stack near the top. */
function createSoloCampaign(): Campaign {
  const campaign = createSampleCampaign('derelict')
  const items = campaign.items.map((item) => (item.name === 'Cable' ? { ...item, quantity: 3 } : item))
  return { ...campaign, items }
}

/** By command-line name: the sample party, one member, and twelve members with long or non-Latin names. */
export const SCREENSHOT_FIXTURES = {
  keep: () => createSampleCampaign('keep'),
  alone: createSoloCampaign,
  crowd: createLargePartyCampaign,
}
