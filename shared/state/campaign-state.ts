import type { Change, RecordDiff, RecordTypes, TableName } from '../model/change'
import { LIST_TABLE_NAMES, TABLE_NAMES } from '../model/constants'
import { FORMAT_VERSION } from '../model/limits'
import type { Campaign, Item, Settings } from '../model/schema'
import type { RuleSystem } from '../model/rule-schema'
import { SYSTEMS } from '../rule-systems'
import { OverlayMap } from './overlay-map'
import { compareByOrder, updateSortedList } from './sort-keys'

type Tables = { [T in TableName]: OverlayMap<RecordTypes[T]> }

const NO_ITEMS: readonly Item[] = []

/**
 * An indexed in-memory campaign. Records are immutable, so derived values are cached until a diff invalidates
 * them.
 */
export class CampaignState {
  readonly #base: CampaignState | undefined
  readonly #tables: Tables
  readonly #sortedChildren = new Map<string, readonly Item[]>()
  /** By location id: the children added, removed or changed since the last sort, each with its record at that sort. */
  readonly #dirtyChildren = new Map<string, Map<string, Item | undefined>>()
  readonly #locationCache = new Map<string, unknown>()
  readonly #derivedCache = new Map<string, unknown>()
  /** The state whose location cache this overlay reuses; undefined once their rule systems differ. */
  #locationCacheBase: CampaignState | undefined

  constructor(source: Campaign | CampaignState) {
    const base = source instanceof CampaignState ? source : undefined
    this.#base = base
    this.#locationCacheBase = base
    this.#tables = Object.fromEntries(
      TABLE_NAMES.map((table) => [table, new OverlayMap<unknown>(base && base.#tables[table])]),
    ) as Tables
    if (source instanceof CampaignState) return

    this.#tables.settings.set('settings', source.settings)
    for (const table of LIST_TABLE_NAMES)
      for (const record of source[table]) this.#set(table, record.id, record)
    for (const item of source.items) this.#markDirty(item.parent, item.id)
  }

  get settings() {
    return this.#tables.settings.get('settings') as Settings
  }

  get rules(): RuleSystem {
    const rules = this.getRuleSet(this.settings.rules)
    if (!rules) throw new Error(`No rule system found for settings.rules "${this.settings.rules}".`)
    return rules
  }

  /** Returns the house rule or built-in system with this `id`. */
  getRuleSet(id: string) {
    return this.get('ruleSets', id) ?? SYSTEMS.find((system) => system.id === id)
  }

  get<T extends TableName>(table: T, id: string | undefined): RecordTypes[T] | undefined {
    return id === undefined ? undefined : this.#tables[table].get(id)
  }

  /** Returns the records of `table`, unsorted. */
  getAll<T extends TableName>(table: T): RecordTypes[T][] {
    return this.#tables[table].values()
  }

  getCount(table: TableName) {
    return this.#tables[table].size
  }

  getSorted<T extends 'parties' | 'holders' | 'effects'>(table: T): readonly RecordTypes[T][] {
    return this.memoizeUntilChange(table, () => this.getAll(table).sort(compareByOrder))
  }

  /** Returns the direct children of a holder or container, sorted by `order`. */
  getChildren(locationId: string): readonly Item[] {
    const cached = this.#sortedChildren.get(locationId) ?? this.#base?.getChildren(locationId) ?? NO_ITEMS
    const dirtyItems = this.#dirtyChildren.get(locationId)
    if (!dirtyItems) return cached

    const removed: Item[] = []
    const added: Item[] = []
    dirtyItems.forEach((previous, id) => {
      const item = this.get('items', id)
      if (previous) removed.push(previous)
      if (item?.parent === locationId) added.push(item)
    })
    const children = updateSortedList(cached, removed, added)
    this.#dirtyChildren.delete(locationId)
    this.#sortedChildren.set(locationId, children)
    return children
  }

  /** Caches the result of `compute` by `locationId`. Invalidated when a descendant item or the rule system changes. */
  memoizeByLocation<Value>(locationId: string, compute: (state: CampaignState) => Value): Value {
    if (this.#locationCacheBase && !this.#locationCache.has(locationId))
      return this.#locationCacheBase.memoizeByLocation(locationId, compute)
    const value = (this.#locationCache.get(locationId) as Value | undefined) ?? compute(this)
    this.#locationCache.set(locationId, value)
    return value
  }

  /** Caches the result of `compute` by `key` until the next call to `apply`. */
  memoizeUntilChange<Value>(key: string, compute: () => Value): Value {
    if (!this.#derivedCache.has(key)) this.#derivedCache.set(key, compute())
    return this.#derivedCache.get(key) as Value
  }

  apply(diffs: readonly RecordDiff[]) {
    const previousRules = this.getRuleSet(this.settings.rules)
    const dirtyLocationIds = new Set<string>()
    for (const diff of diffs) {
      if (diff.table === 'items') {
        const previous = this.get('items', diff.id)
        for (const item of [previous, diff.after]) {
          if (!item) continue
          this.#markDirty(item.parent, item.id, item === previous ? previous : undefined)
          dirtyLocationIds.add(item.parent)
        }
      }
      this.#set(diff.table, diff.id, diff.after)
    }
    // Set iteration includes entries added during the loop, so this invalidates every ancestor.
    for (const locationId of dirtyLocationIds) {
      this.#locationCache.set(locationId, undefined)
      const container = this.get('items', locationId)
      if (container) dirtyLocationIds.add(container.parent)
    }
    if (this.getRuleSet(this.settings.rules) !== previousRules) {
      this.#locationCache.clear()
      this.#locationCacheBase = undefined
    }
    this.#derivedCache.clear()
  }

  /** Returns an overlay with `change` applied, without copying. It is valid until this state changes. */
  withChange(change: Pick<Change, 'edits'>): CampaignState {
    const overlay = new CampaignState(this)
    overlay.apply(change.edits)
    return overlay
  }

  toCampaign(seq: number): Campaign {
    return {
      formatVersion: FORMAT_VERSION,
      seq,
      settings: this.settings,
      ruleSets: this.getAll('ruleSets'),
      parties: this.getAll('parties'),
      holders: this.getAll('holders'),
      effects: this.getAll('effects'),
      entries: this.getAll('entries'),
      rollTables: this.getAll('rollTables'),
      items: this.getAll('items'),
    }
  }

  #set<T extends TableName>(table: T, id: string, record: RecordTypes[T] | undefined) {
    this.#tables[table].set(id, record)
  }

  #markDirty(locationId: string, itemId: string, previous?: Item) {
    const dirtyItems = this.#dirtyChildren.get(locationId)
    if (!dirtyItems) this.#dirtyChildren.set(locationId, new Map([[itemId, previous]]))
    else if (!dirtyItems.has(itemId)) dirtyItems.set(itemId, previous)
  }
}
