import { getCoinsValue, parseCoins } from '../../coins/denominations'
import type { Command, SingleCommand } from '../../commands/schemas'
import { LIMITS } from '../../model/limits'
import type { CatalogueEntry, Item } from '../../model/schema'
import type { CampaignState } from '../../state/campaign-state'
import { getContainerChain, getDescendants, getEntityName, getOwnerId } from '../../state/queries'
import { formatList, formatNumber } from '../../util/format'
import { toAmount } from '../../util/fractions'
import { captureResult, type Result, throwDomainError } from '../../util/result'
import { findEntryByName, splitIntoStems } from '../lookup'
import { parseLeadingCount } from './quantity'

/** A minus sign directly before a digit. With a space between them, it is a list bullet. */
const MINUS_PATTERN = /^\s*[-−–](?=\d)/
const TERM_SEPARATOR_PATTERN = /(?:\s*[,;\n]|\s+and)\s*(?=[-−–]\d)/

/** Whether quick-add `text` is for `parseQuickRemoval` and not for `parseQuickAdd`. */
export const isQuickRemoval = (text: string) => MINUS_PATTERN.test(text) && !text.trim().includes('\n')

/** Filters `stacks` by exact name, else by catalogue alias, else by containing every word of `name`. */
function filterByName(stacks: Item[], name: string, entries: readonly CatalogueEntry[]): Item[] {
  const stems = splitIntoStems(name)
  const catalogueName = findEntryByName(name, entries)?.item.name
  const predicates: ((stackName: string) => boolean)[] = [
    (stackName) => splitIntoStems(stackName).join('') === stems.join(''),
    (stackName) => stackName === catalogueName,
    (stackName) => stems.length > 0 && stems.every((stem) => splitIntoStems(stackName).includes(stem)),
  ]
  for (const matchesName of predicates) {
    const matches = stacks.filter(
      (stack) => matchesName(stack.name) || (stack.shownAs && matchesName(stack.shownAs)),
    )
    if (matches.length > 0) return matches
  }
  return []
}

/** Returns the matching stacks that can be used, those that the holder owns first. Throws if they total under `quantity`. */
function findUsableStacks(
  state: CampaignState,
  holderId: string,
  { name, quantity }: { name: string; quantity: number },
  entries: readonly CatalogueEntry[],
  takenQuantities: Map<string, number>,
): Item[] {
  const holderName = getEntityName(state, holderId)
  const allStacks = getDescendants(state, holderId)
  const looseStacks = filterByName(
    allStacks.filter(({ category }) => category !== 'container'),
    name,
    entries,
  )
  const stacks = looseStacks.length > 0 ? looseStacks : filterByName(allStacks, name, entries)
  const names = [...new Set(stacks.map((stack) => stack.name))]
  if (names.length === 0) throwDomainError('missing', `${holderName} has nothing called “${name}”.`)
  if (new Set(names.map((stackName) => splitIntoStems(stackName).join(''))).size > 1)
    throwDomainError('unclear', `Which one? ${holderName} has ${formatList(names.slice(0, 5))}.`)

  const usableStacks = stacks.filter(
    (stack) =>
      ![stack, ...getContainerChain(state, stack.parent)].some(({ hidden, setDown }) => hidden ?? setDown),
  )
  const usableQuantity = usableStacks.reduce(
    (total, stack) => total + stack.quantity - (takenQuantities.get(stack.id) ?? 0),
    0,
  )
  if (usableQuantity < quantity) {
    const exclusion =
      usableStacks.length < stacks.length ? ' What is hidden or in a dropped pack is not used.' : ''
    throwDomainError(
      'tooMany',
      `Too few ${name}: ${holderName} has ${formatNumber(usableQuantity)}, not ${formatNumber(quantity)}.${exclusion}`,
    )
  }
  const isOwnedByHolder = ({ id }: Item) => Number(getOwnerId(state, id) === getOwnerId(state, holderId))
  return usableStacks.toSorted((a, b) => isOwnedByHolder(b) - isOwnedByHolder(a))
}

/** Parses "-3 arrows", "-5 gp" or "-3 arrows, -1 torch" into one command on the stacks of `holderId` at any depth. */
export function parseQuickRemoval(
  text: string,
  state: CampaignState,
  holderId: string,
  entries: readonly CatalogueEntry[],
): Result<Command> {
  return captureResult(() => {
    if (text.length > LIMITS.name) throwDomainError('tooLong', 'That line is too long.')
    const { coins } = state.settings
    const commands: SingleCommand[] = []
    const takenQuantities = new Map<string, number>()
    for (const term of text.split(TERM_SEPARATOR_PATTERN)) {
      const unsignedTerm = term.replace(MINUS_PATTERN, '').trim()
      const coinCounts = parseCoins(unsignedTerm, coins).value
      if (coinCounts) {
        commands.push({
          type: 'payCoins',
          purse: holderId,
          value: toAmount(getCoinsValue(coinCounts, coins)),
        })
        continue
      }
      const phrase =
        parseLeadingCount(unsignedTerm) ??
        throwDomainError('noName', `“${term.trim()}” needs a name after the number, as in “-3 arrows”.`)
      let remainingQuantity = phrase.quantity
      for (const { id, quantity } of findUsableStacks(state, holderId, phrase, entries, takenQuantities)) {
        const previouslyTaken = takenQuantities.get(id) ?? 0
        const takenQuantity = Math.min(remainingQuantity, quantity - previouslyTaken)
        if (takenQuantity === 0) continue
        commands.push({ type: 'adjustQuantity', itemId: id, delta: -takenQuantity })
        takenQuantities.set(id, previouslyTaken + takenQuantity)
        remainingQuantity -= takenQuantity
      }
    }
    return { type: 'batch', commands }
  })
}
