import { ClipboardCopy, FileDown, FileUp } from '@lucide/vue'
import { useCampaignStore } from '../stores/campaign'
import { defineActions } from '../stores/action-registry'
import { installFileInputListeners, pickAndImport } from './file-input'

const loadExportModule = () => import('./export')
const submenu = 'exchange'

export function setup(): void {
  installFileInputListeners()
}

export const actions = defineActions([
  {
    id: 'import',
    on: 'campaign',
    group: '4',
    label: 'Import a spreadsheet or character…',
    icon: FileUp,
    keys: 'CmdOrCtrl+I',
    run: () => pickAndImport(),
  },
  {
    id: 'export.csv',
    paletteOnly: true,
    on: 'campaign',
    group: '4',
    label: 'Export all items as CSV…',
    icon: FileDown,
    run: async () => (await loadExportModule()).saveCsv(useCampaignStore().settings.name),
  },
  {
    id: 'loot.markdown',
    paletteOnly: true,
    on: 'campaign',
    group: '4',
    label: 'Copy the loot pile as Markdown',
    icon: ClipboardCopy,
    run: async () => (await loadExportModule()).copyMarkdown(useCampaignStore().settings.loot),
  },
  {
    id: 'holder.import',
    paletteOnly: true,
    on: 'holder',
    group: '6',
    submenu,
    label: 'Import into this holder…',
    icon: FileUp,
    run: ({ holder }) => pickAndImport(holder.id),
  },
  {
    id: 'holder.csv',
    paletteOnly: true,
    on: 'holder',
    group: '6',
    submenu,
    label: 'Export this holder as CSV…',
    icon: FileDown,
    run: async ({ holder }) => (await loadExportModule()).saveCsv(holder.name, [holder.id]),
  },
  {
    id: 'holder.markdown',
    paletteOnly: true,
    on: 'holder',
    group: '6',
    submenu,
    label: 'Copy as Markdown',
    icon: ClipboardCopy,
    run: async ({ holder }) => (await loadExportModule()).copyMarkdown(holder.id),
  },
  {
    id: 'items.csv',
    paletteOnly: true,
    on: 'items',
    group: '6',
    label: 'Export selection as CSV…',
    icon: FileDown,
    run: async ({ itemIds }) =>
      (await loadExportModule()).saveCsv(`${useCampaignStore().settings.name} – selection`, itemIds),
  },
])
