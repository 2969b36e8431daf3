import { LIMITS } from '../model/limits'
import type { NewItem } from '../model/schema'
import { formatNumber } from '../util/format'
import type { ImportDiagnostics } from './diagnostics'
import type { HolderKind } from './identifiers'
import { quoteText } from '../util/sanitize-text'

/** One item from an import file. `parent` is its container. */
export interface ParsedItem {
  row: number
  item: NewItem
  parent?: ParsedItem
  /** `holder` and `owner` are names from the sheet, not ids. */
  holder?: string
  owner?: string
  holderKind?: HolderKind
}

export function getParsedAncestors(parsedItem: ParsedItem): ParsedItem[] {
  const containers: ParsedItem[] = []
  for (let ancestor = parsedItem.parent; ancestor; ancestor = ancestor.parent) containers.push(ancestor)
  return containers
}

/** Sets `parent` for each pair. Skips and reports a pair that forms a cycle or exceeds `LIMITS.depth`. */
export function nestParsedItems(
  pairs: [parsedItem: ParsedItem, container: ParsedItem][],
  diagnostics: ImportDiagnostics,
) {
  const heights = new Map<ParsedItem, number>()
  for (const [parsedItem, container] of pairs) {
    const ancestors = [container, ...getParsedAncestors(container)]
    const height = heights.get(parsedItem) ?? (parsedItem.item.category === 'container' ? 1 : 0)
    const rejectionReason = ancestors.includes(parsedItem)
      ? 'it would be inside itself'
      : container.item.coin
        ? 'coins hold nothing'
        : ancestors.length + height > LIMITS.depth && `containers nest at most ${LIMITS.depth} deep`
    if (rejectionReason) {
      diagnostics.addProblem(
        parsedItem.row,
        `${quoteText(parsedItem.item.name)} stays out of ${quoteText(container.item.name)}: ${rejectionReason}.`,
      )
      continue
    }
    parsedItem.parent = container
    container.item.category = 'container'
    ancestors.forEach((ancestor, index) =>
      heights.set(ancestor, Math.max(heights.get(ancestor) ?? 0, height + index + 1)),
    )
  }
}

/** Groups `parsedItems` by `parent`. Root items are under the key `undefined`. */
function groupByParent(parsedItems: ParsedItem[]) {
  const contents = new Map<ParsedItem | undefined, ParsedItem[]>()
  for (const parsedItem of parsedItems) {
    const siblings = contents.get(parsedItem.parent)
    if (siblings) siblings.push(parsedItem)
    else contents.set(parsedItem.parent, [parsedItem])
  }
  return contents
}

/** Returns `parsedItems` in pre-order: each container precedes its descendants. */
export function sortDepthFirst(parsedItems: ParsedItem[]): ParsedItem[] {
  const contents = groupByParent(parsedItems)
  const listDescendants = (ancestor?: ParsedItem): ParsedItem[] =>
    (contents.get(ancestor) ?? []).flatMap((parsedItem) => [parsedItem, ...listDescendants(parsedItem)])
  return listDescendants()
}

/** Pairs each root of `parsedItems` with the `NewItem` trees built from it. */
export function buildItemTrees(parsedItems: ParsedItem[]): [ParsedItem, NewItem[]][] {
  const contents = groupByParent(parsedItems)
  function buildTree(parsedItem: ParsedItem): NewItem[] {
    const children = contents.get(parsedItem)?.flatMap(buildTree)
    if (!children) return [parsedItem.item]
    // If `quantity` > 1, one container gets the contents and the others stay empty.
    const emptyContainers =
      parsedItem.item.quantity > 1 ? [{ ...parsedItem.item, quantity: parsedItem.item.quantity - 1 }] : []
    return [{ ...parsedItem.item, quantity: 1, contents: children }, ...emptyContainers]
  }
  return (contents.get(undefined) ?? []).map((parsedItem) => [parsedItem, buildTree(parsedItem)])
}

/** Truncates `text` to `limit` code units and reports a problem for `row`. */
export function truncateWithWarning(
  text: string,
  limit: number,
  row: number,
  diagnostics: ImportDiagnostics,
) {
  if (text.length <= limit) return text
  diagnostics.addProblem(row, `${quoteText(text)} is cut to ${formatNumber(limit)} characters.`)
  return text.slice(0, limit).replace(/[\ud800-\udbff]$/, '')
}
