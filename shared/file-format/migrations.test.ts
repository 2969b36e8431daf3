import { expect, test } from 'vitest'
import { parseRuleFile, toRuleFile } from '../house-rules/rule-file'
import { FORMAT_VERSION } from '../model/limits'
import { SYSTEMS } from '../rule-systems'
import { createCampaign } from '../state/create-campaign'
import { migrateCampaign, migrateChange } from './apply-migration'
import { loadHistoryEntry, loadUndoChange } from './log-records'
import { type Migration, MIGRATIONS } from './migrations'
import { parseCampaignFile } from './parse-campaign'

const stash = { id: 'pile', kind: 'stash', name: 'Dropped on day 12', party: 'party', order: 'b00' }

function loadHolder(formatVersion: number, holder: object) {
  const campaign = createCampaign('Test', 'party')
  const text = JSON.stringify({ ...campaign, formatVersion, holders: [...campaign.holders, holder] })
  return parseCampaignFile(text).value!.campaign.holders.at(-1)
}

test('MIGRATIONS has one entry for each version from 2 to FORMAT_VERSION, in order', () => {
  const expected = Array.from({ length: FORMAT_VERSION - 1 }, (_, index) => index + 2)
  expect(MIGRATIONS.map(({ version }) => version)).toEqual(expected)
})

test.each([
  ['stash', 'Dropped on day 12', 12],
  ['stash', 'Dropped on day 0', 0],
  ['stash', 'Dropped on day 012', undefined],
  ['stash', 'Dropped on day 12 (cave)', undefined],
  ['stash', 'Dropped on day 99999999999', undefined],
  ['beast', 'Dropped on day 12', undefined],
])('a format 1 %s named "%s" gets droppedOnDay %s', (kind, name, droppedOnDay) => {
  expect(loadHolder(1, { ...stash, kind, name })).toEqual({ ...stash, kind, name, droppedOnDay })
})

test('a stash name has no effect at FORMAT_VERSION', () => {
  expect(loadHolder(FORMAT_VERSION, stash)).toEqual(stash)
})

test('loadUndoChange migrates both sides of a format 1 diff, and rejects invalid or newer records', () => {
  const diff = { table: 'holders', id: stash.id, before: stash, after: { ...stash, putAway: true } }
  const change = { edits: [diff], events: [] }
  expect(loadUndoChange({ change })?.edits).toEqual([
    { ...diff, before: { ...diff.before, droppedOnDay: 12 }, after: { ...diff.after, droppedOnDay: 12 } },
  ])
  expect(loadUndoChange({ change, formatVersion: FORMAT_VERSION })).toEqual(change)
  expect(loadUndoChange({ change, formatVersion: FORMAT_VERSION + 1 })).toBeUndefined()
  expect(loadUndoChange({ change: { ...change, edits: [{ ...diff, after: {} }] } })).toBeUndefined()
})

test('loadHistoryEntry accepts format 1 and current records, and rejects newer ones', () => {
  const entry = { seq: 1, at: 0, day: 1, kind: 'do', events: [{ type: 'gameNight' }], wealth: {} }
  expect(loadHistoryEntry(entry)).toEqual(entry)
  expect(loadHistoryEntry({ ...entry, formatVersion: FORMAT_VERSION })).toEqual(entry)
  expect(loadHistoryEntry({ ...entry, formatVersion: FORMAT_VERSION + 1 })).toBeUndefined()
})

test.each([1, undefined])('parseRuleFile accepts formatVersion %s', (formatVersion) => {
  const rules = SYSTEMS[0]!
  const text = JSON.stringify({ ...JSON.parse(toRuleFile(rules)), formatVersion })
  expect(parseRuleFile(text).value).toEqual(rules)
})

test('each transform of a Migration applies to campaigns, exported history and undo changes', () => {
  const addMarker = (data: object) => ({ ...data, isMigrated: true })
  const migration: Migration = {
    version: 9,
    records: { settings: addMarker, items: addMarker },
    event: addMarker,
    campaign: (campaign) => ({ ...campaign, newTable: [] }),
  }
  const migrated = { isMigrated: true }
  expect(
    migrateCampaign({ settings: {}, items: [{}], holders: [{}], history: [{ events: [{}] }] }, migration),
  ).toEqual({
    formatVersion: 9,
    settings: migrated,
    items: [migrated],
    holders: [{}],
    history: [{ events: [migrated] }],
    newTable: [],
  })
  expect(migrateChange({ edits: [{ table: 'items', after: {} }], events: [{}] }, migration)).toEqual({
    edits: [{ table: 'items', after: migrated }],
    events: [migrated],
  })
})
