import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../testing/test-campaign'
import { summarizeTestImport, planTestImport, buildTestImportReport } from '../../testing/import-helpers'

const EXPECTED_ITEMS = ['3 Torch 1 1', '1 Plate 65.5 150000']

describe('sheet layouts', () => {
  test.each([
    ['commas', 'Name,Qty,Weight,Cost\nTorch,3,1,1 cp\nPlate,1,65.5,"1,500 gp"'],
    ['semicolons and decimal commas', 'Name;Qty;Weight;Cost\r\nTorch;3;1;0,01\r\nPlate;1;65,5;1.500'],
    ['tabs and CR line endings', 'ITEM\t#\tLBS\tPrice (cp)\rTorch\t3\t1\t1\rPlate\t1\t65½\t150,000'],
    ['a Markdown table', '```\n|Item|Qty|Wt.|Cost|\n|-|-|-|-|\n|Torch|3|1|1 cp|\n|Plate|1|65 1/2|1500|\n```'],
    ['padded quotes', 'Name, Qty, Weight, Cost\n"Torch", 3, 1, 1 cp\nPlate, 1, 65.5, "1,500 gp"'],
    [
      'a title and a total',
      'Loot, night 4\n\nItem,Qty,Wt,Cost\nTorch,3,1,1 cp\n,,,\nPlate,1,65.5,1500\nTotal,4,68.5,',
    ],
    ['an unlabelled total', 'Item,Qty,Wt,Cost\nTorch,3,1,1 cp\nPlate,1,65.5,1500\n,4,68.5,'],
    [
      'sections',
      'Item,Qty,Wt,Cost\nGear\nTorch,3,1,1 cp\nHeavy armor,,,\nItem,Qty,Wt,Cost\nPlate,1,65.5,1500',
    ],
    ['no header', 'Torch x3,1 lb,1 cp\nPlate,65.5 lb.,1500 gp'],
    [
      'group names over the header',
      'Details,Values\nName,Qty,Weight,Cost\nTorch,3,1,1 cp\nPlate,1,65.5,1500',
    ],
    [
      'formulas filled down',
      'Name,Qty,Wt,Cost,Total wt\nGear,,,,0\nTorch,3,1,1 cp,3\nPlate,1,65.5,1500,65.5\n,,,,0',
    ],
    ['no header for names', ',,Qty,Weight,Cost\nTorch,,3,1,1 cp\nPlate,,1,65.5,1500'],
    ['a row of units', 'Name,Qty,Weight,Cost\n,,(kg),(sp)\nTorch,3,0.5,0.1\nPlate,1,32.75,15000'],
    ['a column of units', 'Name,Qty,Weight,Cost,Coin\nTorch,3,1,1,cp\nPlate,1,65.5,150,pp'],
    ['a column for each coin', 'Name,Qty,Weight,GP,SP,CP\nTorch,3,1,,,1\nPlate,1,65.5,1499,10,'],
    [
      'totals beside the units',
      'Name,Qty,Total Weight,Weight,Cost,Total\nTorch,3,3,1,0.01,0.03\nPlate,1,65.5,65.5,1500,1500',
    ],
    ['totals alone', 'Name,Qty,Total wt,Total cost\nTorch,3,3,3 cp\nPlate,1,65.5,1500'],
    ['counts in the names', 'sep=;\nName;Weight;Cost\nTorch x3;1;1 cp\nPlate;65.5;1500'],
    ['exponents and full-width digits', 'Name,Qty,Weight,Cost\nTorch,3.0,１,1E-02\nPlate,1,6.550e1,1.5e3'],
    [
      'columns lined up with spaces',
      'Item    Qty  Weight  Cost\nTorch   3    1 lb    1 cp\nPlate   1    65.5    1500',
    ],
    [
      'German',
      'Pos.;Artikel;Stück;Einzelgewicht (kg);Gesamtgewicht (kg);Preis in SM\n1;Torch;3;0,5;1,5;0,1\n2;Plate;1;32,75;32,75;15.000,-\n;Insgesamt;4;;34,25',
    ],
    [
      'French',
      'Désignation;Nombre;Poids;Prix\nTorch;3;500 g;1 pc\nPlate;1;32,75 kg;1 500 po\nTotal général;4;34,25 kg',
    ],
    [
      'units in the title',
      'Weights in kg; prices in silver\n\nItem,Qty,Wt,Cost\nTorch,3,0.5,0.1\nPlate,1,32.75,15000',
    ],
    [
      'a plain name for the total',
      'Item,Qty,Weight,Weight (each),Cost\nTorch,3,3,1,1 cp\nPlate,1,65.5,65.5,1500',
    ],
    [
      'Each and Total beneath the header',
      'Item,Qty,Weight,,Cost,\n,,Total,Each,Each,Total\nTorch,3,3,1,0.01,0.03\nPlate,1,65.5,65.5,1500,1500',
    ],
    [
      'Each and Total as the header',
      ',,Weight,,Cost (cp),\nItem,Qty,Each,Total,Each,Total\nTorch,3,1,3,1,3\nPlate,1,65.5,65.5,150000,150000',
    ],
    [
      'subtotals on the headings',
      'Item,Qty,Wt,Cost,Total wt\nGear,,,,3\nTorch,3,1,1 cp,3\nArmour,,,,65.5\nPlate,1,65.5,1500,65.5',
    ],
    [
      'summary rows below the table',
      'Item,Qty,Wt,Cost\nTorch,3,1,1 cp\nPlate,1,65.5,1500\nCarrying capacity,,150\nRemaining,,81.5',
    ],
    ['bullets and leading counts', 'Item,Weight,Cost\n- 3 Torch,1,1 cp\n- 1 Plate,65.5,1500'],
  ])('%s', async (_, file) => {
    expect(await summarizeTestImport(file)).toEqual(EXPECTED_ITEMS)
    expect(await buildTestImportReport(file)).toMatchObject({ load: 68.5, problems: [] })
  })

  test.each([
    [
      'two units of weight',
      'Item,Qty,Weight (kg),Weight (lb),Cost\nTorch,3,0.45,1,1 cp\nPlate,1,29.7,65.5,1500',
      'C',
    ],
    [
      'headers that resemble weight headers',
      'Slot,Item,Qty,Weight limit,Weight,Cost\nHand,Torch,3,9,1,1 cp\nBody,Plate,1,9,65.5,1500',
      'D',
    ],
    [
      'a summary beside the table',
      'Item,Qty,Wt,Cost,,Total weight,68.5\nTorch,3,1,1 cp,,Capacity,150\nPlate,1,65.5,1500,,Strength,10',
      'G',
    ],
  ])('%s: reports the unread column', async (_, file, columnLetter) => {
    expect(await summarizeTestImport(file)).toEqual(EXPECTED_ITEMS)
    expect(await buildTestImportReport(file)).toMatchObject({
      load: 68.5,
      problems: [{ message: expect.stringContaining(`column ${columnLetter}, are not read`) }],
    })
  })

  test('infers and reports numeric columns without a header', async () => {
    expect(await buildTestImportReport('Torch,3,1\nPlate,1,65.5')).toMatchObject({
      load: 68.5,
      problems: [{ row: 0 }, { row: 0 }],
    })
  })

  test('skips and reports a second table with different columns', async () => {
    expect(
      await buildTestImportReport('Name,Cost,Weight\nClub,1 sp,2\n\nName,Weight,Cost\nHide,12,10'),
    ).toMatchObject({
      items: [{ name: 'Club' }],
      problems: [{ row: 4 }],
    })
  })

  test.each([
    ['other units', 'Item,Weight (lb)\nAxe,4\n\nItem,Weight (oz)\nRing,8', 4, /other columns or units/],
    ['one known header', 'Item,Qty,Weight\nAxe,1,4\n\nGem,Value\nRuby,500', 4, /other columns/],
    ['a coin table below', 'Item,Qty,Weight\nAxe,1,4\n\nPP,GP,SP\n2,150,30', 4, /other columns/],
    ['numbers under an unknown header', 'Item,Weight,Ada\nAxe,4,3', 0, /“Ada”, in column C, are not read/],
    ['an unknown unit', 'Item,Weight (stone)\nAxe,4', 1, /“stone” is not a unit/],
    ['a number below the total', 'Item,Qty,Weight\nAxe,1,4\nTotal,,4\nShare,,2', 4, /beneath the total/],
  ])('reports %s', async (_, file, row, message) => {
    expect(await buildTestImportReport(file)).toMatchObject({
      items: [{ name: 'Axe', quantity: 1 }],
      problems: [{ row, message: expect.stringMatching(message) }],
    })
  })

  test('raises no question for section headings or rows after a subtotal', async () => {
    const file = 'Item,Qty,Wt\nHoly symbols\nAmulet,1,1\nSubtotal,,1\n\nOdd trinkets\nBead,,2'
    expect(await buildTestImportReport(file)).toMatchObject({ load: 3, problems: [] })
  })

  test('does not map a side table of coins to the value field', async () => {
    expect((await summarizeTestImport('Item,Wt,,GP\nAxe,4,,120\nBow,2\nClub,2'))[0]).toBe('1 Axe 4 null')
  })

  test('maps Size to weight only if it is the rule system’s weight label', async () => {
    const file = 'Name,Size\nAxe,2\nTotals (items),2'
    expect(await buildTestImportReport(file, 'solar-blades')).toMatchObject({ load: 2, problems: [] })
    expect((await buildTestImportReport(file)).load).toBe(0)
  })

  test('reports a name column with an unrecognised header', async () => {
    expect((await buildTestImportReport('Code,Weight\nAbc-1,2')).problems).toEqual([
      { row: 0, message: expect.stringContaining('column A') },
    ])
    expect((await buildTestImportReport('Simple weapons,Weight\nClub,2')).problems).toEqual([])
  })

  test('does not map a # column of row numbers to quantity', async () => {
    expect((await buildTestImportReport('#,Item,Weight\n1,Axe,2\n2,Bow,2\n3,Club,2')).load).toBe(6)
    expect((await buildTestImportReport('#,Item,Weight\n1,Axe,2\n2,Bow,2\n4,Club,2\n5,Pot,2')).load).toBe(8)
    expect((await buildTestImportReport('Item,#,Weight\nAxe,1,2\nBow,2,2\nClub,3,2')).load).toBe(12)
  })

  test('does not merge the rows after a name that starts with a quote', async () => {
    expect(await summarizeTestImport('Name,Weight\n"Sting" the sword,2\n"Rope,10')).toEqual([
      '1 "Sting" the sword 2 null',
      '1 "Rope 10 null',
    ])
  })
})

describe('questions for ambiguous input', () => {
  test.each([
    ['Name;Weight\nAnvil;1.250', { decimal: ',' }, { weight: 1.25 }, { weight: 1250 }],
    ['Name,Qty,Weight\nArrows (20),20,1', { 'bundle 1': 'many' }, { quantity: 20 }, { quantity: 400 }],
    ['Name,Qty,Weight,Total weight\nPot,2,3,10', { 'weight 1': 'total' }, { weight: 3 }, { weight: 5 }],
    ['Name,Bulk\nPot,2', { 'foreign Bulk': 'asIs' }, { name: 'Pot' }, { weight: 2 }],
    ['Name,Weight\nOdd key\nPot,2', { 'row 2': 'heading' }, { name: 'Odd key' }, { name: 'Pot' }],
  ])('%j', (file, answers, expectedByDefault, expectedWithAnswers) => {
    const campaign = new TestCampaign('5e')
    const plan = planTestImport(campaign, file)
    expect(plan.diagnostics.questions.map(({ key }) => key)).toEqual(Object.keys(answers))
    expect(plan.parsedItems[0]?.item).toMatchObject(expectedByDefault)
    expect(planTestImport(campaign, file, { answers }).parsedItems[0]?.item).toMatchObject(
      expectedWithAnswers,
    )
  })

  test('applies a cell correction from answers', () => {
    const plan = planTestImport(new TestCampaign('5e'), 'Name,Weight\nPot,varies', {
      answers: { B2: '3 lb' },
    })
    expect(plan.parsedItems[0]?.item.weight).toBe(3)
    expect(plan.diagnostics.problems).toEqual([])
  })
})
