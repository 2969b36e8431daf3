import { generateNKeysBetween } from 'fractional-indexing'
import { formatNumber } from '../util/format'
import { SYSTEMS } from '../rule-systems'
import { repairItems } from './repair-items'
import type { Campaign, Holder } from '../model/schema'

/** Shared by the repair steps, which mutate `campaign`. */
interface RepairContext {
  campaign: Campaign
  report(message: string): void
  createId(): string
}

const MAX_REPORTED_REPAIRS = 50

function deduplicateIds({ campaign, report, createId }: RepairContext) {
  const { parties, holders, items, effects, entries, ruleSets, rollTables } = campaign
  // An item's parent or owner may be in any of the first three tables.
  for (const records of [[...parties, ...holders, ...items], effects, entries, ruleSets, rollTables]) {
    const seenIds = new Set<string>()
    for (const record of records) {
      if (seenIds.has(record.id)) {
        report(
          `${'name' in record ? record.name : record.item.name} shared an id with another record, and now has its own.`,
        )
        record.id = createId()
      }
      seenIds.add(record.id)
    }
  }
}

function repairSettings({ campaign, report, createId }: RepairContext) {
  const { settings, holders, ruleSets } = campaign
  const systems = [...ruleSets, ...SYSTEMS]
  if (!systems.some(({ id }) => id === settings.rules)) {
    const coins = settings.coins.map(({ id }) => id).join()
    const system =
      systems.find(({ id }) => id === settings.rules.toLowerCase()) ??
      systems.find((system) => system.coins.map(({ id }) => id).join() === coins) ??
      SYSTEMS[0]
    report(
      `The rule system “${settings.rules}” is unknown. The campaign now uses ${system?.name}; check its weights.`,
    )
    settings.rules = system?.id ?? settings.rules
  }
  for (const ruleSet of ruleSets) {
    if (!ruleSet.basedOn || SYSTEMS.some(({ id }) => id === ruleSet.basedOn)) continue
    report(`${ruleSet.name} was based on an unknown rule system, and now stands alone.`)
    delete ruleSet.basedOn
  }
  if (!holders.some(({ id, kind }) => id === settings.loot && kind === 'stash')) {
    settings.loot = createId()
    holders.push({ id: settings.loot, kind: 'stash', name: 'Loot pile', order: 'a0' })
    report('The loot pile was missing, so there is a new one.')
  }
}

function repairParties({ campaign: { parties, holders }, report, createId }: RepairContext) {
  const firstParty = parties[0] ?? { id: createId(), name: 'The party', order: 'a0' }
  if (parties.length === 0) {
    parties.push(firstParty)
    report('There was no party, so there is a new one.')
  }
  for (const holder of holders) {
    if (parties.some(({ id }) => id === holder.party)) continue
    if (holder.kind !== 'stash') {
      holder.party = firstParty.id
      report(`${holder.name} had no party, and has joined ${firstParty.name}.`)
    } else if (holder.party) {
      delete holder.party
      report(`${holder.name} belonged to a party that is missing.`)
    }
  }
  for (const party of parties) {
    for (const [role, roleLabel] of [
      ['watcher', 'watcher'],
      ['bonusTo', 'chosen hero'],
    ] as const) {
      const isMember = holders.some(
        (holder) => holder.id === party[role] && holder.party === party.id && holder.kind !== 'stash',
      )
      if (!party[role] || isMember) continue
      party[role] = undefined
      report(`The ${roleLabel} of ${party.name} was not one of its members.`)
    }
  }
}

/** Clears flags that no command could have set, because the UI has no control to clear them. */
function repairFlags({ campaign: { settings, ruleSets, parties, holders }, report }: RepairContext) {
  const rules = [...ruleSets, ...SYSTEMS].find(({ id }) => id === settings.rules)
  for (const party of parties) {
    if (!party.watcher || rules?.watchOurStuff) continue
    party.watcher = undefined
    report(`These rules have no Watch Our Stuff, so the watch of ${party.name} has ended.`)
  }
  for (const holder of holders) {
    if (holder.kind === 'stash' || !(holder.hidden ?? holder.putAway)) continue
    holder.hidden = holder.putAway = undefined
    report(`${holder.name} is not a stash, and so is no longer hidden or put away.`)
  }
}

function repairMounts({ campaign: { holders }, report }: RepairContext) {
  const holdersById = new Map(holders.map((holder) => [holder.id, holder]))
  const getLinkTargets = ({ rides, draws }: Holder) =>
    [rides, draws].flatMap((id) => holdersById.get(id ?? '') ?? [])
  function isReachable(from: Holder, to: Holder) {
    const visited = new Set([from])
    for (const holder of visited) for (const next of getLinkTargets(holder)) visited.add(next)
    return visited.has(to)
  }
  for (const holder of holders) {
    for (const link of ['rides', 'draws'] as const) {
      if (!holder[link]) continue
      const other = holdersById.get(holder[link])
      const areCarriers = other && other.kind !== 'stash' && holder.kind !== 'stash'
      if (areCarriers && other.party === holder.party && !isReachable(other, holder)) continue
      holder[link] = undefined
      report(`${holder.name} no longer ${link} ${other?.name ?? 'something that is missing'}.`)
    }
  }
}

function repairEffects({ campaign, report }: RepairContext) {
  const targetIds = new Set([...campaign.parties, ...campaign.holders].map(({ id }) => id))
  campaign.effects = campaign.effects.filter(({ name, target }) => {
    if (!targetIds.has(target))
      report(`The enchantment ${name} was on someone who is missing, and has ended.`)
    return targetIds.has(target)
  })
}

function repairDebts({ campaign: { settings, parties, holders }, report }: RepairContext) {
  const ownerIds = new Set(
    [...parties, ...holders.filter(({ kind }) => kind === 'character')].map(({ id }) => id),
  )
  const validDebts = settings.debts?.filter(
    ({ debtor, creditor }) => debtor !== creditor && ownerIds.has(debtor) && ownerIds.has(creditor),
  )
  if (validDebts?.length === settings.debts?.length) return
  settings.debts = validDebts
  report('A debt named someone who is missing, and is cancelled.')
}

function compareOrder(a: { order: string }, b: { order: string }) {
  if (a.order === b.order) return 0
  return a.order < b.order ? -1 : 1
}

/** No key can be generated between equal sort keys. Not reported, because the order is preserved. */
function deduplicateSortKeys({ campaign: { parties, holders, effects, items } }: RepairContext) {
  const itemsByParent = new Map<string, { order: string }[]>()
  for (const item of items) {
    const siblings = itemsByParent.get(item.parent)
    if (siblings) siblings.push(item)
    else itemsByParent.set(item.parent, [item])
  }
  for (const siblings of [parties, holders, effects, ...itemsByParent.values()]) {
    if (new Set(siblings.map(({ order }) => order)).size === siblings.length) continue
    const sortKeys = generateNKeysBetween(null, null, siblings.length)
    siblings
      .toSorted(compareOrder)
      .forEach((record, index) => (record.order = sortKeys[index] ?? record.order))
  }
}

/** Repairs, in place, the invariants that a schema cannot check. No item is deleted. */
export function repairCampaign(campaign: Campaign) {
  const repairs: string[] = []
  const { parties, holders, items, effects, entries, ruleSets, rollTables } = campaign
  let usedIds: Set<string> | undefined
  let idCounter = 0
  const context: RepairContext = {
    campaign,
    report: (message) => repairs.push(message),
    createId() {
      usedIds ??= new Set(
        [...parties, ...holders, ...items, ...effects, ...entries, ...ruleSets, ...rollTables].map(
          ({ id }) => id,
        ),
      )
      do idCounter++
      while (usedIds.has(`mended-${idCounter}`))
      return `mended-${idCounter}`
    },
  }
  for (const step of [
    deduplicateIds,
    repairSettings,
    repairParties,
    repairFlags,
    repairMounts,
    repairEffects,
    repairDebts,
  ])
    step(context)
  const maxDepth = repairItems(campaign, context.report, context.createId)
  deduplicateSortKeys(context)
  const unreportedCount = repairs.splice(MAX_REPORTED_REPAIRS).length
  if (unreportedCount) repairs.push(`…and ${formatNumber(unreportedCount)} more.`)
  return { campaign, repairs, deepest: maxDepth }
}
