import { expect, test } from 'vitest'
import { toSafeFileName } from './file-name'

test.each([
  ['The Sunken Keep', 'The Sunken Keep.csv'],
  ['Loot.csv', 'Loot.csv'],
  ['../../etc/passwd', '_._.._etc_passwd.csv'],
  ['C:\\Windows', 'C__Windows.csv'],
  ['CON', '_.csv'],
  ['', 'Campaign.csv'],
  ['𝔄'.repeat(200), `${'𝔄'.repeat(50)}.csv`],
])('toSafeFileName converts %s to %s', (name, expected) => {
  expect(toSafeFileName(name, 'csv')).toBe(expected)
})
