import { findDenomination } from '../../coins/denominations'
import type { CampaignState } from '../../state/campaign-state'
import type { ImportDiagnostics } from '../diagnostics'
import { normalizeKey, quoteText, sanitizeText } from '../../util/sanitize-text'
import { normalizeCellText, type DecimalMark, detectDecimalMark, AMBIGUOUS_NUMBER_PATTERN } from './decimals'
import { toCampaignCoinCode } from './parse-cells'
import { findHeaderQualifier, getColumnHeaders, isQualifier, isWeightUnit, findHeaderUnit } from './headers'
import type { ColumnMapping, ColumnField } from './column-mapping'
import { type Cell, getCellKey, getNonEmptyCells, type Sheet } from './sheet'

const NUMERIC_FIELD_PATTERN = /^(?:quantity|weight|totalWeight|value|totalValue|holds|bonus|ignores)$/
const PLACEHOLDER_NAME_PATTERN = /^(?:\W*|units?|text|\(.*\)|\[.*\])$/i
/** Matches a unit stated in a title row, such as "All weights in kg". */
const TITLE_UNIT_PATTERNS = {
  weight: /\bweights? (?:are |is )?in (\w+)/i,
  value: /\b(?:price|value|cost)s? (?:are |is )?in (\w+)/i,
}
const STANDARD_COIN_PATTERN = /^(?:[pgesc]p|gold|silver|copper|credits?)$/

/** Reads cells through a `ColumnMapping` and the user's corrections. Row indexes are 0-based. */
export class MappedSheet {
  readonly sheet: Sheet
  readonly mapping: ColumnMapping
  readonly state: CampaignState
  readonly diagnostics: ImportDiagnostics
  readonly headers: Cell[]
  /** The index of the row below the header, if it contains units or "Each" and "Total". */
  readonly unitsRowIndex: number | undefined
  /** The unit of each column's unitless numbers, if the sheet states one. */
  readonly units: (string | undefined)[]
  readonly #columns = new Map<ColumnField, number[]>()
  readonly #decimalMarks = new Map<number, DecimalMark | undefined>()
  readonly #ambiguousColumnIndexes = new Set<number>()
  readonly #parsedCells = new Map<string, unknown>()
  readonly #hasCorrections: boolean

  constructor(sheet: Sheet, mapping: ColumnMapping, state: CampaignState, diagnostics: ImportDiagnostics) {
    this.sheet = sheet
    this.mapping = mapping
    this.state = state
    this.diagnostics = diagnostics
    this.#hasCorrections = Object.keys(diagnostics.answers).length > 0
    mapping.columns.forEach(
      (field, columnIndex) =>
        field && this.#columns.set(field, [...this.getColumnIndexes(field), columnIndex]),
    )

    this.headers = getColumnHeaders(sheet, mapping.headerIndex)
    const rowBelowHeader = sheet.rows[mapping.headerIndex + 1] ?? []
    const isUnitCell = (cell: Cell) =>
      isQualifier(cell) || findHeaderUnit(cell, (word) => this.#isCoin(word) || isWeightUnit(word))
    const numericCells = getNonEmptyCells(
      rowBelowHeader.filter((_, columnIndex) =>
        NUMERIC_FIELD_PATTERN.test(mapping.columns[columnIndex] ?? ''),
      ),
    )
    const hasUnits =
      mapping.headerIndex >= 0 &&
      PLACEHOLDER_NAME_PATTERN.test(String(rowBelowHeader[mapping.columns.indexOf('name')] ?? '')) &&
      numericCells.some(isUnitCell) &&
      !numericCells.some((cell) => /\d/.test(`${cell}`))
    this.unitsRowIndex = hasUnits ? mapping.headerIndex + 1 : undefined
    const titles = sheet.rows.slice(0, Math.max(0, mapping.headerIndex)).join(' ')
    this.units = mapping.columns.map((field, columnIndex) => {
      const titleUnit =
        (/value/i.test(field ?? '') ? TITLE_UNIT_PATTERNS.value : TITLE_UNIT_PATTERNS.weight).exec(
          titles,
        )?.[1] ?? ''
      // Test the whole qualifier, because a denomination can be a symbol or several words.
      const qualifier = normalizeKey(findHeaderQualifier(this.headers[columnIndex] ?? '') ?? '')
      if (/value/i.test(field ?? '') && findDenomination(qualifier, state.settings.coins)) return qualifier
      return this.findColumnUnit(
        `${titleUnit} ${this.headers[columnIndex] ?? ''} ${hasUnits ? (rowBelowHeader[columnIndex] ?? '') : ''}`,
        columnIndex,
      )
    })

    const body = sheet.rows.slice(mapping.headerIndex + 1)
    const numericIndexes = mapping.columns.flatMap((field, columnIndex) =>
      NUMERIC_FIELD_PATTERN.test(field ?? '') ? [columnIndex] : [],
    )
    const cells = numericIndexes.map((columnIndex) => body.map((row) => row[columnIndex] ?? ''))
    const sheetMark = detectDecimalMark(cells.flat())
    numericIndexes.forEach((columnIndex, offset) => {
      const columnCells = cells[offset] ?? []
      // A price of "1,500" stays ambiguous when only other columns have decimal commas.
      const isAmbiguous =
        /value/i.test(mapping.columns[columnIndex] ?? '') &&
        columnCells.some((cell) => {
          const [, , mark, trailingDigits] =
            (typeof cell === 'string' && AMBIGUOUS_NUMBER_PATTERN.exec(cell)) || []
          return mark === sheetMark && trailingDigits?.endsWith('0')
        })
      this.#decimalMarks.set(
        columnIndex,
        detectDecimalMark(columnCells) ?? (isAmbiguous ? undefined : sheetMark),
      )
      if (isAmbiguous) this.#ambiguousColumnIndexes.add(columnIndex)
    })
  }

  getColumnIndexes(field: ColumnField) {
    return this.#columns.get(field) ?? []
  }

  hasField(field: ColumnField) {
    return this.#columns.has(field)
  }

  /** Finds a coin in `text` for a value column, or a weight unit for any other column. */
  findColumnUnit(text: Cell, columnIndex: number) {
    return findHeaderUnit(
      text,
      /value/i.test(this.mapping.columns[columnIndex] ?? '') ? (word) => this.#isCoin(word) : isWeightUnit,
    )
  }

  getCell(rowIndex: number, columnIndex: number): Cell {
    const correction = this.#hasCorrections
      ? this.diagnostics.answers[getCellKey(rowIndex, columnIndex)]
      : undefined
    return correction?.trim() ?? this.sheet.rows[rowIndex]?.[columnIndex] ?? ''
  }

  /** Returns the index of the first column mapped to `field` that is non-empty in this row. */
  findFilledColumn(rowIndex: number, field: ColumnField) {
    return this.#columns.get(field)?.find((columnIndex) => this.getCell(rowIndex, columnIndex) !== '')
  }

  getText(rowIndex: number, field: ColumnField) {
    const columnIndex = this.findFilledColumn(rowIndex, field)
    return columnIndex === undefined ? '' : sanitizeText(String(this.getCell(rowIndex, columnIndex)))
  }

  /** Normalises the cell and calls `parse`. Cached by column, unit and cell value. */
  parseNumericCell<Parsed>(
    rowIndex: number,
    columnIndex: number,
    parse: (input: string, unit?: string) => Parsed,
  ): Parsed {
    const cell = this.getCell(rowIndex, columnIndex)
    const adjacentUnit =
      this.mapping.columns[columnIndex + 1] === 'unit' &&
      normalizeKey(String(this.getCell(rowIndex, columnIndex + 1)))
    const unit = adjacentUnit || this.units[columnIndex]
    const key = `${columnIndex} ${unit} ${typeof cell} ${cell}`
    if (!this.#parsedCells.has(key)) {
      const truncatedCell = typeof cell === 'string' ? cell.slice(0, 200) : cell
      this.#parsedCells.set(
        key,
        parse(
          normalizeCellText(truncatedCell, this.#getDecimalMark(rowIndex, columnIndex, truncatedCell)),
          unit,
        ),
      )
    }
    return this.#parsedCells.get(key) as Parsed
  }

  addCellProblem(rowIndex: number, columnIndex: number, reason: string) {
    const text = String(this.getCell(rowIndex, columnIndex))
    this.diagnostics.addProblem(rowIndex + 1, `${quoteText(sanitizeText(text))} ${reason}.`, {
      key: getCellKey(rowIndex, columnIndex),
      text,
    })
  }

  #isCoin(word: string) {
    const { coins } = this.state.settings
    const coinCode = toCampaignCoinCode(word, coins)
    return STANDARD_COIN_PATTERN.test(coinCode) || !!findDenomination(coinCode, coins)
  }

  #getDecimalMark(rowIndex: number, columnIndex: number, cell: Cell): DecimalMark {
    const detectedMark = this.#decimalMarks.get(columnIndex)
    const [numberText, leadingDigits, mark, trailingDigits] =
      (detectedMark ? null : AMBIGUOUS_NUMBER_PATTERN.exec(String(cell))) ?? []
    if (!numberText || typeof cell === 'number') return detectedMark ?? '.'
    const { separator } = this.sheet
    const field = this.mapping.columns[columnIndex] ?? ''
    if (field === 'quantity') return mark === '.' && trailingDigits !== '000' ? ',' : '.'
    // A semicolon separator suggests a decimal-comma locale. Otherwise ask only about implausible values.
    const isImplausible =
      mark === ',' ? /weight/i.test(field) : /value/i.test(field) && trailingDigits?.endsWith('00')
    const isUnambiguous = separator === mark || (separator !== ';' && !isImplausible)
    if (isUnambiguous && !this.#ambiguousColumnIndexes.has(columnIndex)) return '.'
    const asDecimal = String(Number(`${leadingDigits}.${trailingDigits}`))
    const asThousands = `${leadingDigits}${trailingDigits}`
    return this.diagnostics.askQuestion(
      'decimal',
      rowIndex + 1,
      `${quoteText(numberText)} could be ${asDecimal} or ${asThousands}.`,
      {
        '.': mark === '.' ? `${asDecimal}: points mark decimals` : `${asThousands}: commas mark thousands`,
        ',': mark === '.' ? `${asThousands}: points mark thousands` : `${asDecimal}: commas mark decimals`,
      },
    )
  }
}
