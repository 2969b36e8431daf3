import { dequal } from 'dequal/lite'
import type { Change, RecordDiff, RecordTypes, TableName } from '../model/change'
import type { CampaignEvent, EntityRef, LocationRef, ItemRef } from '../model/events'
import { throwDomainError } from '../util/result'
import type { Item } from '../model/schema'
import { CampaignState } from '../state/campaign-state'
import { getContainerChain, getRootHolder, isHidden } from '../state/queries'
import { getUnrevealedPortion, UNREVEALED_STASH_NAME } from '../state/unrevealed'
import { omitEmptyFields } from '../util/patch'
import type { CommandOf, SingleCommand } from './schemas'

/** Limits `unrevealed` to `quantity`, so that reducing a stack removes its revealed pieces first. */
const clampUnrevealed = <Value extends object>(record: Value): Value =>
  'quantity' in record && 'unrevealed' in record && Number(record.unrevealed) > Number(record.quantity)
    ? { ...record, unrevealed: record.quantity }
    : record

export type CommandHandlers<Type extends SingleCommand['type']> = {
  [T in Type]: (draft: Draft, command: CommandOf<T>) => void
}

const RECORD_NOUNS: Record<TableName, string> = {
  settings: 'campaign',
  ruleSets: 'house rule',
  rollTables: 'roll table',
  parties: 'party',
  holders: 'holder',
  effects: 'enchantment',
  entries: 'catalogue entry',
  items: 'item',
}

/** Accumulates the writes and events of one command in an overlay, so `baseState` is never mutated. */
export class Draft {
  /** `baseState` with the writes so far applied. */
  readonly state: CampaignState
  readonly baseState: CampaignState
  readonly #seed: string
  readonly #writtenIds = new Map<TableName, Set<string>>()
  readonly #events: CampaignEvent[] = []
  #idCount = 0

  constructor(baseState: CampaignState, seed: string) {
    this.baseState = baseState
    this.state = new CampaignState(baseState)
    this.#seed = seed
  }

  createId() {
    return `${this.#seed}-${(this.#idCount++).toString(36)}`
  }

  require<T extends TableName>(table: T, id: string): RecordTypes[T] {
    return (
      this.state.get(table, id) ??
      throwDomainError('missing', `That ${RECORD_NOUNS[table]} is no longer in the campaign.`)
    )
  }

  requireItems(ids: readonly string[]): Item[] {
    return [...new Set(ids)].map((id) => this.require('items', id))
  }

  /** Returns whether `record` differs from the stored record. */
  put<T extends TableName>(table: T, record: RecordTypes[T]): boolean {
    return this.#write(table, record.id, omitEmptyFields(clampUnrevealed(record)))
  }

  remove(table: TableName, id: string) {
    this.#write(table, id, undefined)
  }

  emit(event: CampaignEvent) {
    this.#events.push(omitEmptyFields(event))
  }

  /** Builds the event reference for the holder, party or item `id`. */
  toEntityRef(id: string): EntityRef {
    const party = this.state.get('parties', id)
    if (party) return { id, name: party.name }
    const item = this.state.get('items', id)
    const getHiddenFlag = () => isHidden(this.state, id) || undefined
    if (item) return omitEmptyFields({ id, name: item.name, shownAs: item.shownAs, hidden: getHiddenFlag() })
    const { name, kind, unrevealed } = this.require('holders', id)
    const shownAs = unrevealed && UNREVEALED_STASH_NAME
    const stash = kind === 'stash' || undefined
    const hauler = kind === 'beast' || kind === 'vehicle' || undefined
    return omitEmptyFields({ id, name, shownAs, hidden: getHiddenFlag(), stash, hauler })
  }

  toItemRef(item: Item, quantity = item.quantity): ItemRef {
    const { id, name, shownAs, value } = item
    const coin = item.coin && this.state.settings.coins.find((coin) => coin.id === item.coin)?.code
    const hidden = item.hidden || isHidden(this.state, item.parent) || undefined
    const unrevealed = getUnrevealedPortion(item, quantity)
    const ownerId =
      coin && [item, ...getContainerChain(this.state, item.parent)].find(({ owner }) => owner)?.owner
    const ownerRecord = this.state.get('parties', ownerId) ?? this.state.get('holders', ownerId)
    const owner = ownerRecord && this.toEntityRef(ownerRecord.id)
    return omitEmptyFields({ id, name, shownAs, hidden, quantity, unrevealed, value, coin, owner })
  }

  toLocationRef(locationId: string): LocationRef {
    const holder = getRootHolder(this.state, locationId)
    const inside = holder.id === locationId ? undefined : this.toEntityRef(locationId)
    const holderRef = this.toEntityRef(holder.id)
    return omitEmptyFields({ ...holderRef, claimed: holder.party ? holderRef.stash : undefined, inside })
  }

  get events(): readonly CampaignEvent[] {
    return this.#events
  }

  /** Returns the items that this draft has inserted or updated. */
  getWrittenItems(): Item[] {
    return [...(this.#writtenIds.get('items') ?? [])].flatMap((id) => this.state.get('items', id) ?? [])
  }

  toChange(): Change {
    const edits: RecordDiff[] = []
    for (const [table, ids] of this.#writtenIds) {
      for (const id of ids) {
        const before = this.baseState.get(table, id)
        const after = this.state.get(table, id)
        if (!dequal(before, after)) edits.push(omitEmptyFields({ table, id, before, after }) as RecordDiff)
      }
    }
    const isStandaloneEvent = ({ type }: CampaignEvent) => type === 'note' || type === 'gameNight'
    return { edits, events: edits.length > 0 ? this.#events : this.#events.filter(isStandaloneEvent) }
  }

  #write<T extends TableName>(table: T, id: string, after: RecordTypes[T] | undefined): boolean {
    const before = this.state.get(table, id)
    if (dequal(before, after)) return false
    this.state.apply([{ table, id, before, after } as RecordDiff])
    this.#writtenIds.set(table, (this.#writtenIds.get(table) ?? new Set<string>()).add(id))
    return true
  }
}
