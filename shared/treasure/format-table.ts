import Papa from 'papaparse'
import type { RollTableInput } from '../model/roll-table-schema'
import { getDiceRange, parseDice } from '../util/dice'

/** Returns each row's weight or die range, and its text. A spreadsheet would read "1-2" as a date, but not "1–2". */
export function getTableCells({ dice, rows }: Omit<RollTableInput, 'name'>): [key: string, text: string][] {
  const formula = parseDice(dice ?? '').value
  let nextResult = formula ? getDiceRange(formula).min : 0
  return rows.map(({ weight, text }) => {
    const firstResult = nextResult
    nextResult += weight
    const range = weight > 1 ? `${firstResult}–${nextResult - 1}` : String(firstResult)
    return [formula ? range : String(weight), text || 'Nothing']
  })
}

const getCellsWithHeader = (table: RollTableInput) => [
  [table.dice ?? 'Weight', 'Result'],
  ...getTableCells(table),
]

/** Formats `table` for the editor, without its name. */
export const formatTableText = (table: RollTableInput) =>
  getCellsWithHeader(table)
    .map((cells) => cells.join(' | '))
    .join('\n')

/** The byte-order mark makes Excel decode the file as UTF-8. */
export const formatTableCsv = (table: RollTableInput) =>
  `\uFEFF${Papa.unparse([[table.name, ''], ...getCellsWithHeader(table)], { escapeFormulae: true })}\r\n`
