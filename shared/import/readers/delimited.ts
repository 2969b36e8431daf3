import Papa from 'papaparse'
import { checkDimension, IMPORT_LIMITS } from '../limits'
import { scoreHeaderRow } from '../sheets/headers'
import { type Sheet, createSheet } from '../sheets/sheet'
import { createMarkdownSheet } from './markdown'

const SEPARATORS = ['\t', ';', ',', '|']
const SAMPLE = { characters: 50_000, rows: 60 }

/**
 * Trims spaces around quoted cells and escapes unquoted cells that start with a quote ("Sting" the sword).
 * Otherwise the CSV parser merges the following rows into one cell.
 */
function repairQuotes(text: string, separator: string) {
  const start = `(?<![^${separator}\\n])`
  const end = `(?![^${separator}\\n])`
  const cellPattern = new RegExp(`${start} *(?:("[^"]*(?:""[^"]*)*") *${end}|("[^${separator}\\n]*))`, 'g')
  return text.replace(
    cellPattern,
    (_, quotedCell?: string, unclosedCell = '') => quotedCell ?? `"${unclosedCell.replaceAll('"', '""')}"`,
  )
}

const splitRows = (text: string, delimiter: string, preview: number) =>
  Papa.parse<string[]>(repairQuotes(text, delimiter), { delimiter, newline: '\n', preview }).data

/** Scores `separator` by recognised header fields, then by the ratio of rows with the modal width. */
function scoreSeparator(sample: string, separator: string) {
  // A blank row or a lone integer is no evidence for or against `separator`.
  const rows = splitRows(sample, separator, SAMPLE.rows).filter(
    (row) => row.some((cell) => cell.trim()) && !/^\d+$/.test(row.join()),
  )
  const widths = rows.map((row) => row.length).filter((width) => width > 1)
  const modalWidthCount = Math.max(
    0,
    ...widths.map((width) => widths.filter((other) => other === width).length),
  )
  const headerScore = Math.max(0, ...rows.map(scoreHeaderRow))
  return headerScore + (modalWidthCount * 2 > rows.length ? modalWidthCount / rows.length : 0)
}

const convertAlignedSpacesToTabs = (text: string) => text.replace(/(?<=\S) {2,}/g, '\t')

export function parseDelimitedText(rawText: string): Sheet {
  // Blank Excel's "sep=" line and Markdown code fences instead of removing them, to keep row numbers.
  const text = rawText.replace(/\r\n?/g, '\n').replace(/^(?:"?sep=."?|```\w*)$/gim, '')
  const scores = SEPARATORS.map((separator) => scoreSeparator(text.slice(0, SAMPLE.characters), separator))
  // Fall back to space-aligned columns.
  if (
    Math.max(...scores) < 2 &&
    scoreSeparator(convertAlignedSpacesToTabs(text.slice(0, SAMPLE.characters)), '\t') > 2
  )
    return parseDelimitedText(convertAlignedSpacesToTabs(text))
  const separator = SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ','
  const rows = splitRows(text.trimEnd(), separator, IMPORT_LIMITS.rows + 1)
  checkDimension(rows.length, 'rows')
  return separator === '|' ? createMarkdownSheet(rows) : createSheet('', rows, separator)
}
