import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../testing/test-campaign'
import { summarizeTestImport, planTestImport, buildTestImportReport } from '../../testing/import-helpers'

describe('cell parsing', () => {
  const importCell = (column: string, cell: string, rules?: string) =>
    buildTestImportReport(`Name\t${column}\nThing\t${cell}`, rules)

  test.each([
    ['1/4 lb.', 0.25],
    ['1½', 1.5],
    ['1-1/2', 1.5],
    ['8 oz', 0.5],
    ['2 kg', 4],
    ['—', 0],
    ['1,5', 1.5],
    ['(Full) 5 lb.', 5],
    ['1 Ib', 1],
    ['', null],
  ])('parses the weight %s', async (cell, weight) => {
    expect(await importCell('Weight', cell)).toMatchObject({ items: [{ weight }], problems: [] })
  })

  test.each([
    ['1,500 gp', 150_000],
    ['1 gp, 5 sp', 150],
    ['0.2 cp', 0.2],
    ['5 sp (50 ft.)', 50],
    ['2 sp (price for 10)', 2],
    ['free', 0],
    ['—', null],
  ])('parses the price %s', async (cell, value) => {
    expect(await importCell('Cost', cell)).toMatchObject({ items: [{ value }], problems: [] })
  })

  test.each([
    ['Weight', 'varies', 'is not a weight'],
    ['Weight', 'base weight ×2', 'is not a weight'],
    ['Weight', '1-2', 'is not a weight'],
    ['Weight', '-3', 'is negative'],
    ['Weight', '2-Jan', 'is a date'],
    ['Weight', '#REF!', 'formula'],
    ['Weight', '1e400', 'is not a weight'],
    ['Bulk', '2', 'is in Bulk'],
    ['Cost', 'TODO', 'is not a price'],
    ['Qty', '2d6', 'is not a number'],
    ['Qty', '1.5', 'whole number'],
  ])('reports and ignores the invalid %s cell %s', async (column, cell, expectedReason) => {
    const { items, problems } = await importCell(column, cell)
    expect(items).toEqual([{ name: 'Thing', quantity: 1, weight: null, value: null }])
    expect(problems).toContainEqual({ row: 2, message: expect.stringContaining(expectedReason) })
  })

  test('parses L as 0.1 Bulk', async () => {
    expect((await importCell('Bulk', 'L', 'pf2e')).items[0]?.weight).toBe(0.1)
  })

  test.each([
    ['Arrows (20)', '20 Arrows 0.05 5'],
    ['Rope (50 ft)', '1 Rope (50 ft) 1 100'],
    ['Rope (50)', '1 Rope (50) 1 100'],
    ['Wand of sparks (7)', '1 Wand of sparks (7) 1 100'],
    ['2 handed sword', '1 2 handed sword 1 100'],
    ['Wine (1374)', '1 Wine (1374) 1 100'],
    ['Ball bearings (1000)', '1000 Ball bearings 0.001 0.1'],
    ['10 foot poles', '1 10 foot poles 1 100'],
    ['3 torches', '3 torches 1 100'],
    ['Sum of all fears', '1 Sum of all fears 1 100'],
  ])('parses the name %s', async (name, item) => {
    expect(await summarizeTestImport(`Name,Weight,Cost\n${name},1,1 gp`)).toEqual([item])
  })

  test('parses or reports arbitrary text, and always produces a valid command', () => {
    const arbitraryText = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.stringMatching(/^[-\d.,/ ½e()xlbgp]{1,40}$/),
    )
    fc.assert(
      fc.property(
        arbitraryText,
        fc.constantFrom('Qty', 'Weight', 'Cost', 'Total weight', 'Inside', 'Tags', 'Owner'),
        (cell, column) => {
          const campaign = new TestCampaign('5e')
          const plan = planTestImport(
            campaign,
            `Name\t${column}\tNotes\nThing\t"${cell.replaceAll('"', '""')}"\t7`,
          )
          expect(campaign.preview(plan.command).error).toBeUndefined()
          const item = plan.parsedItems.find(({ item }) => item.name === 'Thing')?.item
          const isBlank = !item || (column === 'Weight' && item.weight === undefined && cell.trim() !== '')
          if (isBlank) expect(plan.diagnostics.problems).not.toEqual([])
        },
      ),
      { seed: 7, numRuns: 600 },
    )
  })
})
