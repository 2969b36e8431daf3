import { inferItemClass } from '../../model/infer-category'
import { normalizeKey } from '../../util/sanitize-text'
import type { HolderKind } from '../identifiers'
import type { ParsedItem } from '../item-tree'
import type { MappedSheet } from './mapped-sheet'

const HOLDER_KIND_PATTERNS: [HolderKind, RegExp][] = [
  ['beast', /\b(?:mule|donkey|(?:war|pack)?horse|pony|camel|ox|mastiff|elephant)(?: \d+)?$/],
  [
    'vehicle',
    /\b(?:(?:hand)?cart|wagon|carriage|chariot|sled|(?:row|keel)?boat|(?:air|long)?ship)(?: \d+)?$/,
  ],
  ['stash', /\b(?:portable hole|stash|vault|bank|storage|treasury|home|base|camp|loot|box)(?: \d+)?$/],
]

/**
 * Handles "Carried by" values that are not people. An item carried by another row's item is added to
 * `containerPaths`; any other container, animal or vehicle gets the matching `holderKind`.
 */
export function resolveNonCharacterHolders(
  parsedItems: ParsedItem[],
  containerPaths: Map<ParsedItem, string>,
  table: MappedSheet,
) {
  if (table.hasField('per') || !table.hasField('holder')) return
  const { state } = table
  const existingNames = new Set(state.getAll('holders').map(({ name }) => normalizeKey(name)))
  const itemsByName = new Map(
    parsedItems.map((parsedItem) => [normalizeKey(parsedItem.item.name), parsedItem]),
  )
  const holderNames = new Set(parsedItems.flatMap(({ holder }) => holder ?? []))
  const inferKind = (name: string) =>
    HOLDER_KIND_PATTERNS.find(([, pattern]) => pattern.test(normalizeKey(name)))?.[0] ??
    (inferItemClass(name, state.rules)?.category === 'container' ? 'stash' : undefined)
  const kindsByName = new Map([...holderNames].map((name) => [name, inferKind(name)]))

  const containers = new Map<ParsedItem, ParsedItem>()
  for (const parsedItem of parsedItems) {
    const { holder } = parsedItem
    if (!holder || existingNames.has(normalizeKey(holder))) continue
    const kind = kindsByName.get(holder)
    const container = kind === 'stash' ? itemsByName.get(normalizeKey(holder)) : undefined
    if (container && container !== parsedItem) containers.set(parsedItem, container)
    else parsedItem.holderKind ??= kind
  }
  for (const [parsedItem, container] of containers) {
    let root = container
    // The iteration limit ends a cycle, which `nestParsedItems` reports.
    for (let depth = 0; depth < 20; depth++) root = containers.get(root) ?? root
    parsedItem.holder = root.holder
    parsedItem.holderKind = root.holderKind
    if (!containerPaths.has(parsedItem)) containerPaths.set(parsedItem, container.item.name)
  }
}
