import { parseNumber } from '../../model/parse-number'
import type { Cell } from './sheet'

export const startsWithNumber = (cell: Cell) =>
  typeof cell === 'number' || /^[-–—~]?\s*[.,]?\p{N}/u.test(cell)
export const isUnitlessNumber = (cell: Cell) =>
  typeof cell === 'number' || parseNumber(cell).value !== undefined
export const isText = (cell: Cell) =>
  typeof cell === 'string' && /\p{L}{3}|\p{Lo}/u.test(cell) && !/^https?:/.test(cell)
export const isWeight = (cell: Cell) =>
  /^(?:l|[^a-z]*\p{N}[^a-z]*(?:lbs?|pounds?|oz|kgs?|g|bulk|l|enc|cn|slots?)\b.{0,12})$/iu.test(String(cell))
export const isMajority = (cells: Cell[], predicate: (cell: Cell) => boolean) =>
  cells.filter(predicate).length * 2 > cells.length

/** Whether `cells` are ascending row numbers. Allows gaps of up to 25% for deleted rows. */
export function isRowNumberColumn(cells: Cell[]) {
  const numbers = cells.map(Number)
  const span = (numbers.at(-1) ?? 0) - (numbers[0] ?? 0) + 1
  const isAscending = numbers.every(
    (number, index) => Number.isInteger(number) && number > (numbers[index - 1] ?? -1),
  )
  return numbers.length >= 3 && isAscending && span <= numbers.length * 1.25
}
