import {
  createItemCopies,
  formatWeight,
  hasInferredCategory,
  type NewItem,
  isQuickRemoval,
  parseQuickRemoval,
  parseQuickAdd,
  previewQuickAdd,
  type DomainError,
  type QuickAddSuggestion,
  getQuickAddSuggestions,
  getWeightForQuantity,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useCatalogueStore } from '../stores/catalogue'
import { sendWithToastAction } from '../components/toast-action'
import { useOverlayStore } from '../stores/overlays'
import { createCategoryCorrection } from './category-correction'
import { createAddCommand } from './quick-add-command'
import { formatPreviewRow, type PreviewLine } from './quick-add-preview'

export { default as QuickAddLines } from './QuickAddLines.vue'

export interface InputPreview {
  suggestions: (QuickAddSuggestion & { detail: string })[]
  heading: string
  lines: PreviewLine[]
  unusedText: string
}

const MAX_PREVIEW_LINES = 8

/** Text of at most this length is completed without waiting for the magic list. */
const MAX_PREFIX_LENGTH = 2

async function getParseContext(seed: string, needsMagicList = true) {
  const catalogue = useCatalogueStore()
  await (needsMagicList ? catalogue.waitUntilLoaded() : catalogue.waitUntilBasicLoaded())
  const { rules, settings } = useCampaignStore()
  return { entries: catalogue.entries, rules, coins: settings.coins, metric: settings.metric, seed }
}

export async function getInputPreview(
  text: string,
  seed: string,
  needsMagicList = text.length > MAX_PREFIX_LENGTH,
): Promise<InputPreview | undefined> {
  if (isQuickRemoval(text)) return undefined
  const context = await getParseContext(seed, needsMagicList)
  const { rules, units } = useCampaignStore()
  const suggestions = getQuickAddSuggestions(text, context).map((suggestion) => {
    const { item } = suggestion
    const weight = getWeightForQuantity(item, item.quantity, rules)
    return { ...suggestion, detail: item.contents ? 'kit' : weight ? formatWeight(weight, units) : '' }
  })
  const { rows = [], unusedPhrases = [] } = previewQuickAdd(text, context).value ?? {}
  // A number alone is incomplete input, not yet an error.
  if (rows.length === 1 && rows[0]?.error?.code === 'noName') return undefined
  const lines = rows.flatMap(formatPreviewRow)
  if (lines.length > MAX_PREVIEW_LINES)
    lines.splice(MAX_PREVIEW_LINES - 1, Infinity, {
      label: `and ${lines.length - MAX_PREVIEW_LINES + 1} more`,
      detail: '',
    })
  let heading = rows.length > 0 ? 'Enter adds' : 'No coins or items found'
  if (rows.some(({ error }) => error)) heading = 'Correct this first'
  return { suggestions, heading, lines, unusedText: unusedPhrases.join(' … ') }
}

/** Builds the catalogue's indexes and compiles the grammar's patterns before the first keystroke needs them. */
export async function warmUpParser() {
  await getInputPreview('2 torch', '', false)
}

export async function addFromInput(
  to: string,
  input: string | NewItem,
  seed: string,
): Promise<DomainError | undefined> {
  const parseContext = await getParseContext(seed)
  if (typeof input === 'string' && isQuickRemoval(input)) {
    const removal = parseQuickRemoval(input, useCampaignStore().state, to, parseContext.entries)
    return removal.error ?? useCampaignStore().sendCommand(removal.value)
  }
  const { value: items, error } =
    typeof input === 'string' ? parseQuickAdd(input, parseContext) : { value: [input], error: undefined }
  if (error) return error
  const [firstItem, secondItem] = items
  const isTyped = typeof input === 'string'
  const isUnrecognised = isTyped && !secondItem && firstItem?.weight === undefined
  const closestMatch = isUnrecognised ? getQuickAddSuggestions(input, parseContext)[0]?.item : undefined
  const inferredItems = isTyped ? items.filter((item) => hasInferredCategory(item, parseContext)) : []
  const { note, buttons } = createCategoryCorrection(items, inferredItems, (corrected) =>
    replaceLastAddition(to, corrected),
  )
  if (closestMatch && closestMatch.name !== firstItem?.name)
    buttons.unshift({
      label: `Make it ${closestMatch.name}`,
      run: () => replaceLastAddition(to, createItemCopies(closestMatch, closestMatch.quantity)),
    })
  const command = createAddCommand(to, items)
  return buttons.length > 0
    ? sendWithToastAction(command, buttons, note)
    : useCampaignStore().sendCommand(command)
}

/** Opens `text` in a dialog of editable rows, with the rolls that `seed` gave in the preview. */
export async function openCorrectionDialog(
  holderId: string,
  text: string,
  seed: string,
  onAdded?: () => void,
) {
  const context = await getParseContext(seed)
  const { value: preview, error } = previewQuickAdd(text, context)
  if (preview)
    await useOverlayStore().openDialog(() => import('./QuickAddDialog.vue'), {
      holderId,
      preview,
      context,
      onAdded,
    })
  return error
}

/** Adds a plain list at once. Text with narration, a note or an error is shown for correction first. */
export async function addPastedLines(to: string, text: string, seed: string) {
  const { value: preview, error } = previewQuickAdd(text, await getParseContext(seed))
  if (error) return error
  const isPlainList =
    preview.unusedPhrases.length === 0 && preview.rows.every((row) => !row.error && row.notes.length === 0)
  return isPlainList ? addFromInput(to, text, seed) : openCorrectionDialog(to, text, seed)
}

/** Undoes the last addition and adds `items`. An edit would also alter any stack that the addition merged into. */
async function replaceLastAddition(to: string, items: NewItem[]) {
  await useCampaignStore().stepHistory('undo')
  await useCampaignStore().runCommand(createAddCommand(to, items))
}
