import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { writeOds } from 'hucre/ods'
import { writeXlsx } from 'hucre/xlsx'
import { expect, test } from 'vitest'
import { buildTestImportReport, summarizeTestImport } from '../../testing/import-helpers'

const HEADER = ['Item', 'Weight']
const SHEETS = [
  { name: 'Secret', rows: [HEADER, ['Crown', 5]] },
  { name: 'Gear', rows: [HEADER, ['Urn', 1.5], ['Idol', 2]] },
]

function editEntries(bytes: Uint8Array, edits: Record<string, (xml: string) => string>) {
  const entries = unzipSync(bytes)
  for (const [name, edit] of Object.entries(edits))
    entries[name] = strToU8(edit(strFromU8(entries[name] ?? new Uint8Array())))
  return zipSync(entries)
}

const createXlsx = () =>
  writeXlsx({
    sheets: [
      { ...SHEETS[0], hidden: true },
      { ...SHEETS[1], rowDefs: new Map([[2, { hidden: true }]]) },
    ],
  })

const createOds = async () =>
  editEntries(await writeOds({ sheets: SHEETS }), {
    'content.xml': (xml) =>
      xml
        .replace(
          '<office:body',
          '<office:automatic-styles><style:style style:name="off" style:family="table"><style:table-properties table:display="false"/></style:style></office:automatic-styles>$&',
        )
        .replace(
          /<table:table table:name="Secret"[^>]*/,
          '<table:table table:name="Secret" table:style-name="off"',
        )
        .replace(/(.*<table:table-row)(?=[ >])/s, '$1 table:visibility="collapse"'),
  })

test.each([
  ['.xlsx', createXlsx],
  ['.ods', createOds],
])('%s: skips a hidden sheet and reports a hidden row', async (_, createWorkbook) => {
  const bytes = await createWorkbook()
  expect(await summarizeTestImport(bytes)).toEqual(['1 Urn 1.5 null', '1 Idol 2 null'])
  expect((await buildTestImportReport(bytes)).problems).toEqual([
    { row: 3, message: expect.stringContaining('hidden row') },
  ])
})

test.each([
  [
    'an empty styled cell at Z1048576',
    {
      'xl/worksheets/sheet1.xml': (xml) =>
        xml.replace('</sheetData>', '<row r="1048576"><c r="Z1048576" s="0"/></row>$&'),
    },
  ],
  [
    'a chart sheet',
    {
      'xl/workbook.xml': (xml) => xml.replace('<sheets>', '$&<sheet name="Chart" sheetId="9" r:id="rId99"/>'),
      'xl/_rels/workbook.xml.rels': (xml) =>
        xml.replace(
          '</Relationships>',
          '<Relationship Id="rId99" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet" Target="chartsheets/sheet1.xml"/>$&',
        ),
      'xl/chartsheets/sheet1.xml': () => '<chartsheet/>',
    },
  ],
])('reads a workbook with %s', async (_, edits) => {
  const bytes = editEntries(await writeXlsx({ sheets: [SHEETS[1]] }), edits)
  expect(await summarizeTestImport(bytes)).toEqual(['1 Urn 1.5 null', '1 Idol 2 null'])
})
