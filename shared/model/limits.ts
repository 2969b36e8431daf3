import { formatNumber } from '../util/format'

export const FORMAT_VERSION = 2

export const LIMITS = {
  fileBytes: 50_000_000,
  stacks: 50_000,
  holders: 200,
  depth: 16,
  pieces: 1_000_000_000,
  /** The maximum weight, capacity or effect amount. */
  amount: 1_000_000_000,
  /** The maximum unit value, in the base coin. */
  value: 1_000_000_000_000,
  speed: 10_000,
  day: 10_000_000,
  daysAtOnce: 365,
  name: 200,
  notes: 5_000,
  /** The kinds of spent ammunition that are tracked per carrier. */
  spentAmmunition: 50,
  tags: 20,
  effects: 1_000,
  entries: 20_000,
  ruleSets: 50,
  rollTables: 200,
  rollTableRows: 1_000,
  rollTableWeight: 1_000_000,
  /** The maximum length of a roll table's row. */
  rollTableText: 1_000,
  tiers: 10,
  denominations: 12,
} as const

export const formatCampaignLimit = (limit: number, pluralNoun: string) =>
  `A campaign holds at most ${formatNumber(limit)} ${pluralNoun}.`

export const formatUpperLimit = (limit: number) => `That is too large: the limit is ${formatNumber(limit)}.`

export const QUANTITY_LIMIT_MESSAGE = `A stack holds at most ${formatNumber(LIMITS.pieces)} pieces.`
