import type { Change } from '../model/change'
import type { DomainError } from '../util/result'
import { createCampaign } from '../state/create-campaign'
import type { Campaign, Holder, Item, NewItem, HolderProfile } from '../model/schema'
import { formatChange } from '../messages/format-events'
import { coinsToItems, countCoins, formatCoins, parseCoins } from '../coins/denominations'
import { getPurseStacks } from '../coins/purses'
import { executeCommand } from '../commands/execute'
import type { Command } from '../commands/schemas'
import { CampaignState } from '../state/campaign-state'
import { getDescendants } from '../state/queries'
import { getPartyEncumbrance } from '../rules/party-encumbrance'
import { type LoadState, findEncumbrance } from '../rules/encumbrance'

export const createItem = (name: string, weight?: number, overrides?: Partial<NewItem>): NewItem => ({
  name,
  category: 'gear',
  quantity: 1,
  ...(weight !== undefined && { weight }),
  ...overrides,
})

export const createContainer = (name: string, weight?: number, overrides?: Partial<NewItem>) =>
  createItem(name, weight, { category: 'container', ...overrides })

const toLoadValues = ({ load, capacity, tier }: LoadState) => ({
  load: load.valueOf(),
  capacity: capacity.valueOf(),
  tier,
})

/** A campaign fixture that runs the real commands and looks records up by name. */
export class TestCampaign {
  readonly state: CampaignState
  #commandCount = 0

  /** `source` is a rule system id or a complete campaign. */
  constructor(source: string | Campaign = 'party') {
    this.state = new CampaignState(typeof source === 'string' ? createCampaign('Test', source) : source)
  }

  /** Returns the result of `command` without applying it. */
  preview(command: Command) {
    return executeCommand(this.state, command, `t${this.#commandCount++}`)
  }

  execute(command: Command): Change {
    const { value: change, error } = this.preview(command)
    if (error)
      throw new Error(`Command "${command.type}" was rejected with code "${error.code}": ${error.message}`)
    this.state.apply(change.edits)
    return change
  }

  /** Executes `command` and returns its events as user-facing text. */
  executeAndDescribe(command: Command): string {
    return formatChange(this.execute(command).events)
  }

  getError(command: Command): DomainError {
    const { error } = this.preview(command)
    if (!error) throw new Error(`Expected command "${command.type}" to be rejected, but it succeeded.`)
    return error
  }

  /** Returns the new holder's id. */
  addHolder(kind: Holder['kind'], profile: HolderProfile, items: NewItem[] = [], partyId?: string): string {
    const { edits } = this.execute({ type: 'addHolder', kind, profile, items, partyId })
    return edits.find(({ table, before }) => table === 'holders' && !before)!.id
  }

  addCharacter(name: string, score?: number, ...items: NewItem[]): string {
    return this.addHolder('character', { name, score }, items)
  }

  addItems(to: string, ...items: NewItem[]) {
    return this.execute({ type: 'addItems', to, items })
  }

  /** Parses `text`, such as "40 gp 3 sp", into coin items. */
  createCoinItems(text: string, overrides?: Partial<NewItem>): NewItem[] {
    const { coins } = this.state.settings
    return coinsToItems(parseCoins(text, coins).value!, coins).map((item) => ({ ...item, ...overrides }))
  }

  /** Returns the first stack named `name` among the descendants of `locationId`, or in the whole campaign. */
  getItem(name: string, locationId?: string): Item {
    const items = locationId ? getDescendants(this.state, locationId) : this.state.getAll('items')
    const item = items.find((record) => record.name === name)
    if (!item) throw new Error(`No item named "${name}" in ${locationId ?? 'the campaign'}.`)
    return item
  }

  /** Returns the id of the holder, party or stack named `name`. */
  getId(name: string): string {
    const records = [...this.state.getAll('holders'), ...this.state.getAll('parties')]
    return (records.find((record) => record.name === name) ?? this.getItem(name)).id
  }

  /** Formats the contents of `locationId`, for example "Rope, Backpack [3 Torch]". */
  formatContents(locationId: string): string {
    return this.state
      .getChildren(locationId)
      .map(({ id, name, coin, quantity }) => {
        const contentsText = this.formatContents(id)
        return (
          (coin || quantity > 1 ? `${quantity} ${coin ?? name}` : name) +
          (contentsText && ` [${contentsText}]`)
        )
      })
      .join(', ')
  }

  /** Formats the visible coins that `purseId` owns, including those out of reach. */
  formatPurse(purseId: string): string {
    return formatCoins(countCoins(getPurseStacks(this.state, purseId, true)), this.state.settings.coins)
  }

  /** Returns the load, capacity and tier of the carrier or party `id`. */
  getLoadState(id: string) {
    return toLoadValues(findEncumbrance(this.state, id) ?? getPartyEncumbrance(this.state, id).total)
  }
}
