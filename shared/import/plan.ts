import type { CommandOf } from '../commands/schemas'
import type { CatalogueEntry } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import type { ImportedCharacter } from './characters/character'
import { convertCharacter } from './characters/convert'
import { type HolderAssignment, groupItemsByHolder } from './resolve-holders'
import type { ImportSource } from './readers/source'
import { type ImportAnswers, ImportDiagnostics } from './diagnostics'
import { type ParsedItem, buildItemTrees } from './item-tree'
import { CATALOGUE_TARGET, getNewHolderOption } from './identifiers'
import { inferColumnMapping, findDefaultSheetIndex } from './sheets/infer-columns'
import type { ColumnMapping } from './sheets/column-mapping'
import { chooseReading } from './sheets/choose-reading'
import type { RowType } from './sheets/row-types'
import type { Sheet } from './sheets/sheet'
import { normalizeKey, quoteText } from '../util/sanitize-text'

/** The user's overrides from the preview. Absent values are inferred. */
export interface ImportChoices {
  /** A holder id or `CATALOGUE_TARGET`; for a character file, a character id or "new character". */
  to?: string
  partyId?: string
  sheet?: number
  headerIndex?: number
  columns?: ColumnMapping['columns']
  restToLoot?: boolean
  answers?: ImportAnswers
}

export interface ImportPlan {
  command: CommandOf<'importItems' | 'updateCharacter' | 'saveEntries'>
  to: string
  parsedItems: ParsedItem[]
  diagnostics: ImportDiagnostics
  holderAssignments: HolderAssignment[]
  getHolderName(parsedItem: ParsedItem): string
  /** Absent for a character. */
  table?: {
    index: number
    sheet: Sheet
    mapping: ColumnMapping
    rowTypes: RowType[]
    inferredMapping: ColumnMapping
  }
}

const buildItems = (parsedItems: ParsedItem[]) => buildItemTrees(parsedItems).flatMap(([, items]) => items)

function planCharacter(
  character: ImportedCharacter,
  state: CampaignState,
  choices: ImportChoices,
): ImportPlan {
  const diagnostics = new ImportDiagnostics(choices.answers ?? {})
  const { profile, parsedItems } = convertCharacter(character, state, diagnostics)
  const characters = state.getSorted('holders').filter(({ kind }) => kind === 'character')
  const matchingCharacter =
    characters.find(({ source }) => source && source === profile.source) ??
    characters.find(({ name }) => normalizeKey(name) === normalizeKey(profile.name))
  const to = choices.to ?? matchingCharacter?.id ?? getNewHolderOption('character')
  const existingHolder = state.get('holders', to)
  const items = buildItems(parsedItems)
  const command: ImportPlan['command'] = existingHolder
    ? {
        type: 'updateCharacter',
        holderId: to,
        // Keep the existing name and title, which the user may have edited.
        set: { ...profile, name: existingHolder.name, title: existingHolder.title ?? profile.title },
        items,
        restToLoot: choices.restToLoot || undefined,
      }
    : {
        type: 'importItems',
        groups: [{ to: 'new.0', create: { kind: 'character', profile }, items }],
        partyId: choices.partyId,
      }
  return {
    command,
    to,
    parsedItems,
    diagnostics,
    holderAssignments: [],
    getHolderName: () => existingHolder?.name ?? profile.name,
  }
}

/** Catalogue names are unique: renames duplicates in place and reports replaced entries. */
function deduplicateCatalogueNames(
  parsedItems: ParsedItem[],
  state: CampaignState,
  diagnostics: ImportDiagnostics,
): ParsedItem[] {
  const existingNames = new Set(state.getAll('entries').map(({ item }) => item.name.toLowerCase()))
  const rowsByName = new Map<string, number>()
  for (const { row, item, parent } of parsedItems) {
    if (parent) continue
    const { name } = item
    const earlierRow = rowsByName.get(name.toLowerCase())
    if (earlierRow) {
      item.name = `${name.slice(0, 180)} (row ${row})`
      diagnostics.addProblem(
        row,
        `Row ${earlierRow} is ${quoteText(name)} too, so this one is saved as ${quoteText(item.name)}.`,
      )
    } else if (existingNames.has(name.toLowerCase()))
      diagnostics.addProblem(row, `This replaces your catalogue’s ${quoteText(name)}.`)
    rowsByName.set(item.name.toLowerCase(), row)
  }
  return parsedItems
}

function planSheet(
  sheets: Sheet[],
  state: CampaignState,
  choices: ImportChoices,
  catalogue: readonly CatalogueEntry[],
): ImportPlan {
  const index = choices.sheet ?? findDefaultSheetIndex(sheets, state)
  const sheet = sheets[index] ?? { name: '', rows: [], width: 0 }
  const inferredMapping = inferColumnMapping(sheet, state, choices.headerIndex)
  const { parsedItems, rowTypes, mapping, diagnostics } = chooseReading(
    sheet,
    { ...inferredMapping, columns: choices.columns ?? inferredMapping.columns },
    state,
    { answers: choices.answers ?? {}, catalogue, isMappingFixed: !!choices.columns },
  )
  const to = choices.to ?? state.settings.loot
  const basePlan = {
    to,
    parsedItems,
    diagnostics,
    table: { index, sheet, mapping, rowTypes, inferredMapping },
  }
  if (to === CATALOGUE_TARGET) {
    const items = buildItems(deduplicateCatalogueNames(parsedItems, state, diagnostics))
    return {
      ...basePlan,
      command: { type: 'saveEntries', items },
      holderAssignments: [],
      getHolderName: () => 'Catalogue',
    }
  }
  const { groups, ...holderResolution } = groupItemsByHolder(
    parsedItems,
    to,
    state,
    diagnostics,
    choices.partyId,
  )
  return {
    ...basePlan,
    ...holderResolution,
    command: { type: 'importItems', groups: groups, partyId: choices.partyId },
  }
}

/** Builds the command that imports `source`, with its diagnostics. */
export const planImport = (
  source: ImportSource,
  state: CampaignState,
  choices: ImportChoices = {},
  catalogue: readonly CatalogueEntry[] = [],
): ImportPlan =>
  source.kind === 'character'
    ? planCharacter(source.character, state, choices)
    : planSheet(source.sheets, state, choices, catalogue)

/** Returns the user-facing reason if a sheet plan has no items, otherwise undefined. */
export function getEmptyImportReason({ table, parsedItems }: ImportPlan): string | undefined {
  if (!table) return undefined
  if (!table.mapping.columns.includes('name')) return 'No column holds the items’ names.'
  if (parsedItems.length > 0) return undefined
  return table.rowTypes.includes('item')
    ? 'No row has both a name and a quantity to import.'
    : 'The sheet has no rows of items.'
}
