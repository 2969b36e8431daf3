import { expect, test } from 'vitest'
import { type ColumnMapping, type ColumnField, assignColumnField } from './column-mapping'

test.each<[ColumnField | null, ColumnMapping['columns']]>([
  ['weight', ['name', null, 'value', 'notes', 'weight']],
  ['value', ['name', 'weight', 'value', 'notes', 'value']],
  ['notes', ['name', 'weight', 'value', 'notes', 'notes']],
  [null, ['name', 'weight', 'value', 'notes', null]],
])('assigning %s to the last column returns %j', (field, columns) => {
  expect(assignColumnField(['name', 'weight', 'value', 'notes', 'tags'], 4, field)).toEqual(columns)
})
