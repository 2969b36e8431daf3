export {
  parseQuickAdd,
  previewQuickAdd,
  type QuickAddPreview,
  type QuickAddRow,
  getQuickAddSuggestions,
  type QuickAddSuggestion,
} from './quick-add/parser'
export { hasInferredCategory } from './quick-add/custom-item'
export { isQuickRemoval, parseQuickRemoval } from './quick-add/removal'
export { getDisguiseName } from './magic/disguise'
export { getEditions, loadBasicCatalogue, loadCatalogue } from './load'
export { searchEntries, getEffectiveCatalogue } from './lookup'
export { type CarrierPreset, type Catalogue, createItemCopies, isBuiltInEntry } from './definition'
export type { QuickAddContext } from './quick-add/amounts'
