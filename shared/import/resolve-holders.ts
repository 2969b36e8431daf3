import { LIMITS } from '../model/limits'
import type { NewItem } from '../model/schema'
import type { CommandOf } from '../commands/schemas'
import type { CampaignState } from '../state/campaign-state'
import { isValidOwner } from '../state/queries'
import type { ImportDiagnostics } from './diagnostics'
import { type ParsedItem, buildItemTrees } from './item-tree'
import { HOLDER_KINDS, type HolderKind, getNewHolderOption, getCsvNames } from './identifiers'
import { normalizeKey, quoteText } from '../util/sanitize-text'

type ItemGroup = CommandOf<'importItems'>['groups'][number]

/** Maps a holder name in the sheet to `selected`: a holder id or a `getNewHolderOption` value. */
export interface HolderAssignment {
  key: string
  name: string
  selected: string
}

const PARTY_NAME_PATTERN =
  /^(?:(?:the )?(?:party|group)|gruppe|groupe|grupo|shared|all|everyone|common)$| \(party\)(?: \(\d+\))?$/

/** Groups `parsedItems` by target holder. Items without a `holder` go to the holder id `to`. */
export function groupItemsByHolder(
  parsedItems: ParsedItem[],
  to: string,
  state: CampaignState,
  diagnostics: ImportDiagnostics,
  partyId?: string,
) {
  const idsByName = new Map([...getCsvNames(state)].map(([id, name]) => [normalizeKey(name), id]))
  const holders = state.getSorted('holders')
  const defaultPartyId = partyId ?? state.getSorted('parties')[0]?.id
  const groups = new Map<string, ItemGroup>()
  const holderAssignments = new Map<string, HolderAssignment & { to: string }>()

  function findHolderId(nameKey: string) {
    const byFirstName = holders.filter(({ name }) => normalizeKey(name).split(' ')[0] === nameKey)
    const matchingHolder =
      state.get('holders', idsByName.get(nameKey)) ?? (byFirstName.length === 1 ? byFirstName[0] : undefined)
    const isParty = PARTY_NAME_PATTERN.test(nameKey) || idsByName.has(`${nameKey} (party)`)
    return matchingHolder?.id ?? (isParty ? state.settings.loot : undefined)
  }

  function resolveHolderId(name: string, defaultKind: HolderKind = 'character'): string {
    const key = `holder ${normalizeKey(name)}`
    const existing = holderAssignments.get(key)
    if (existing) return existing.to
    const selected =
      diagnostics.answers[key] ?? findHolderId(normalizeKey(name)) ?? getNewHolderOption(defaultKind)
    const kind = HOLDER_KINDS.find((candidate) => getNewHolderOption(candidate) === selected)
    const id = kind ? `new.${holderAssignments.size}` : selected
    if (kind) {
      const profile = { name: name.slice(0, LIMITS.name) }
      const create: ItemGroup['create'] =
        kind === 'hidden stash' ? { kind: 'stash', profile: { ...profile, hidden: true } } : { kind, profile }
      groups.set(id, { to: id, create, items: [] })
    }
    holderAssignments.set(key, { key, name, selected, to: id })
    return id
  }

  function resolveOwnerId(name: string, row: number) {
    const nameKey = normalizeKey(name)
    const namedParty = state.get('parties', idsByName.get(nameKey) ?? idsByName.get(`${nameKey} (party)`))
    if (!state.get('holders', idsByName.get(nameKey)) && (namedParty || PARTY_NAME_PATTERN.test(nameKey)))
      return namedParty?.id ?? defaultPartyId
    const id = resolveHolderId(name)
    if (isValidOwner(state, id) || groups.get(id)?.create?.kind === 'character') return id
    diagnostics.addProblem(
      row,
      `${quoteText(name)} is neither a character nor a party, so it cannot own things.`,
    )
    return undefined
  }

  // Resolve holders before owners, so that new holders are created in sheet order.
  for (const { holder, holderKind } of parsedItems) if (holder) resolveHolderId(holder, holderKind)
  for (const parsedItem of parsedItems) {
    const owner = parsedItem.owner && resolveOwnerId(parsedItem.owner, parsedItem.row)
    if (owner) parsedItem.item.owner = owner
  }
  const getGroup = ({ holder }: ParsedItem) => {
    const id = holder ? resolveHolderId(holder) : to
    const group = groups.get(id) ?? { to: id, items: [] as NewItem[] }
    groups.set(id, group)
    return group
  }
  for (const [parsedItem, items] of buildItemTrees(parsedItems)) getGroup(parsedItem).items.push(...items)
  return {
    groups: [...groups.values()],
    holderAssignments: [...holderAssignments.values()].map(
      ({ to, ...assignment }): HolderAssignment => assignment,
    ),
    getHolderName: (parsedItem: ParsedItem) =>
      getGroup(parsedItem).create?.profile.name ?? state.get('holders', getGroup(parsedItem).to)?.name ?? '',
  }
}
