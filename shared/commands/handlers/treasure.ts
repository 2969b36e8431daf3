import { checkTableCycles, getTableKey, renameReferences } from '../../model/roll-table-references'
import type { RollTable } from '../../model/roll-table-schema'
import { LIMITS } from '../../model/limits'
import type { NewItem } from '../../model/schema'
import { omitEmptyFields } from '../../util/patch'
import { throwDomainError } from '../../util/result'
import type { CommandHandlers } from '../draft'
import { insertItems } from '../operations/items'

const markUnrevealed = (item: NewItem): NewItem & { unrevealed: number } => ({
  ...item,
  unrevealed: item.quantity,
  contents: item.contents?.map(markUnrevealed),
})

/** Returns `table` with its references to `oldName` renamed. Throws if a row would exceed the length limit. */
function renameTableReferences(table: RollTable, oldName: string, newName: string): RollTable {
  if (getTableKey(oldName) === getTableKey(newName)) return table
  const rows = table.rows.map((row) => ({ ...row, text: renameReferences(row.text, oldName, newName) }))
  if (rows.some(({ text }) => text.length > LIMITS.rollTableText))
    throwDomainError('limit', `This name would make a row of ${table.name} too long.`, { field: 'name' })
  return { ...table, rows }
}

export const treasureCommands: CommandHandlers<'addTreasure' | 'saveRollTable' | 'removeRollTable'> = {
  addTreasure(draft, { holderId, items }) {
    const { kind, name } = draft.require('holders', holderId)
    if (kind !== 'stash') throwDomainError('notStash', `${name} is not a stash.`)
    if (items.length === 0) throwDomainError('nothing', 'There is no treasure to add.')
    insertItems(draft, holderId, items.map(markUnrevealed), 'added')
  },

  saveRollTable(draft, { table, replacing }) {
    const id = replacing ? draft.require('rollTables', replacing).id : draft.createId()
    const record = omitEmptyFields({ id, ...table, name: table.name.trim() })
    const oldName = draft.state.get('rollTables', id)?.name ?? record.name
    const otherTables = draft.state
      .getAll('rollTables')
      .filter((other) => other.id !== id)
      .map((other) => renameTableReferences(other, oldName, record.name))
    if (otherTables.some(({ name }) => getTableKey(name) === getTableKey(record.name)))
      throwDomainError('nameTaken', `There is already a table called ${record.name}.`, { field: 'name' })
    checkTableCycles(record, [...otherTables, record])
    for (const other of otherTables) draft.put('rollTables', other)
    if (draft.put('rollTables', record))
      draft.emit({ type: 'campaign', what: 'rollTableSaved', name: record.name })
  },

  removeRollTable(draft, { tableId }) {
    const { name } = draft.require('rollTables', tableId)
    draft.emit({ type: 'campaign', what: 'rollTableRemoved', name })
    draft.remove('rollTables', tableId)
  },
}
