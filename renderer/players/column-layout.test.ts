import { expect, test } from 'vitest'
import { packColumns } from './column-layout'

test.each([
  [[12, 0, 9], 8, [[12], [0], [9]]],
  [[14, 14, 2, 0, 40], 4, [[14], [14], [2, 0], [40]]],
  [[3, 3, 3], 1, [[3, 3, 3]]],
  [[], 8, []],
])('packColumns partitions row counts %j into at most %i columns', (rowCounts, maxColumnCount, expected) => {
  const holders = rowCounts.map((length) => ({ kind: 'character' as const, rows: Array.from({ length }) }))
  expect(packColumns(holders, maxColumnCount).map((column) => column.map(({ rows }) => rows.length))).toEqual(
    expected,
  )
})
