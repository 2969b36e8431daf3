import { strToU8, zipSync } from 'fflate'
import { writeXlsx } from 'hucre/xlsx'
import { expect, test } from 'vitest'
import { summarizeTestImport, buildTestImportReport } from '../../testing/import-helpers'
import { readImportSource } from '..'
import { IMPORT_LIMITS } from '../limits'

const NAMES = ['Épée', 'Café crème', 'Piñata', 'Thieves’ tools']
const createCsv = (name: string, paddingRowCount = 0) =>
  `Name,Weight\n${'Torch,1 lb\n'.repeat(paddingRowCount)}${name},1½\n`
const encodeWindows1252 = (text: string) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1')

test.each([
  ['UTF-8', (text: string) => Buffer.from(text)],
  ['UTF-8 with a BOM', (text: string) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16 without a BOM', (text: string) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16 without a BOM', (text: string) => Buffer.from(text, 'utf16le').swap16()],
  ['Windows-1252', encodeWindows1252],
])('decodes %s', async (_, encode) => {
  for (const name of NAMES) {
    for (const paddingRowCount of [0, 300])
      expect((await summarizeTestImport(encode(createCsv(name, paddingRowCount)))).at(-1)).toBe(
        `1 ${name} 1.5 null`,
      )
  }
})

test('lists the non-empty sheets of a workbook and defaults to the first item table', async () => {
  const rows = [
    [null, 'Item', null, 'Weight', 'Cost'],
    [null, 'Dart', null, 0.1 + 0.2, 1.125],
    [null, 'Pot', null, new Date('2024-01-02'), 'TODO'],
  ]
  const notes = { name: 'Notes', rows: [['Read me first']] }
  const bytes = await writeXlsx({ sheets: [notes, { name: 'Empty', rows: [] }, { name: 'Gear', rows }] })
  expect((await readImportSource(bytes)).value).toMatchObject({
    sheets: [{ name: 'Notes' }, { name: 'Gear' }],
  })
  expect(await summarizeTestImport(bytes)).toEqual(['1 Dart 0.3 112.5', '1 Pot null null'])
  expect((await buildTestImportReport(bytes)).problems.map(({ row }) => row)).toEqual([3, 3])
})

test.each([
  ['0.000 "kg"', '0 "sp"', '1 Axe 2.25 50'],
  ['0.0\\ \\l\\b\\s', '#,##0[$ cp]', '1 Axe 1.125 5'],
  ['0.00', '"$"#,##0.00', '1 Axe 1.125 500'],
])('reads units from the number formats %s and %s', async (weight, price, item) => {
  const cells = new Map([
    ['1,1', { value: 1.125, style: { numFmt: weight } }],
    ['1,2', { value: 5, style: { numFmt: price } }],
  ])
  const rows = [
    ['Item', 'Weight', 'Cost'],
    ['Axe', 1.125, 5],
  ]
  expect(await summarizeTestImport(await writeXlsx({ sheets: [{ name: 'Gear', rows, cells }] }))).toEqual([
    item,
  ])
})

test('reports a formula without a cached result', async () => {
  const rows = [
    ['Item', 'Weight'],
    ['Axe', null],
  ]
  const cells = new Map([['1,1', { formula: '1+1' }]])
  const { problems } = await buildTestImportReport(
    await writeXlsx({ sheets: [{ name: 'Gear', rows, cells }] }),
  )
  expect(problems).toEqual([{ row: 2, message: expect.stringContaining('=1+1') }])
})

function createZipWithDeclaredSize(size: number) {
  const zip = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(100_000) }, { level: 0 }))
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24)
  return zip
}

test.each([
  ['an empty file', '', /empty/],
  ['a header alone', 'Name,Weight\n', /no rows/],
  ['numeric columns alone', 'Qty,Weight\n1,2', /names/],
  ['a PDF', '%PDF-1.7', /PDF/],
  ['an image', Buffer.from('\x89PNG\r\n', 'latin1'), /picture/],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\.xls /],
  ['binary data', new Uint8Array(500).fill(1), /not a text file/],
  ['a web page', '<!doctype html>\n<html>', /web page/],
  ['prose', 'It was a dark and stormy night when the party came to the inn.', /prose/],
  ['other JSON', '[{"name":"Rope"}]', /neither/],
  ['truncated JSON', '{"name":"Ada","items":[', /cut short/],
  ['a campaign', '{"formatVersion":1}', /campaign/],
  ['another archive', zipSync({ 'a.txt': strToU8('a') }), /not an \.xlsx/],
  ['a truncated workbook', 'PK\x03\x04 and no more', /damaged/],
  [
    'a workbook that unpacks too large',
    createZipWithDeclaredSize(IMPORT_LIMITS.unpackedBytes + 1),
    /unpacked/,
  ],
  ['too many bytes', new Uint8Array(IMPORT_LIMITS.fileBytes + 1), /20 MB/],
  ['too many rows', 'a\n'.repeat(IMPORT_LIMITS.rows + 1), /60,000/],
  ['too many columns', 'a,'.repeat(IMPORT_LIMITS.columns + 1), /columns/],
])('rejects %s with a specific message', async (_, file, expectedError) => {
  await expect(buildTestImportReport(file)).rejects.toThrow(expectedError)
})
