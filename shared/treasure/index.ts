export { formatTableCsv, formatTableText, getTableCells } from './format-table'
export {
  getItemsValue,
  getRowItems,
  type HoardRequest,
  type HoardRow,
  rerollHoardRow,
  rollHoard,
  TREASURE_KINDS,
  type TreasureKind,
} from './hoard'
export { parseRollTable } from './parse-table'
export { computePortableShare } from './portable-share'
export { findRowProblem, rollTable, type RollTableContext } from './roll-table'
export { suggestHoardValue } from './suggested-value'
