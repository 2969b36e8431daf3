import {
  Copy,
  DatabaseBackup,
  Download,
  FolderCog,
  FolderOpen,
  Library,
  Moon,
  Pencil,
  Plus,
  Sun,
  SunMoon,
  Trash2,
} from '@lucide/vue'
import { THEMES } from '#shared'
import { invoke } from '../api'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import { type Action, defineActions } from '../stores/action-registry'
import { openRenameDialog, openNewCampaignDialog, openBackupsDialog } from './dialogs'
import { duplicateCampaign, openCampaignFile, trashOpenCampaign } from './operations'
import { exportCampaign } from './export-campaign'
import { watchStorageAlerts } from './storage-alerts'
import { useSaveStatusStore } from '../stores/save-status'

/** Runs after the first paint, so that these requests do not delay it. */
export function setup() {
  void watchStorageAlerts()
  void useSaveStatusStore().refreshStatus()
}

const THEME_CHOICES = {
  system: { label: 'Follow the system’s theme', icon: SunMoon },
  light: { label: 'Light theme', icon: Sun },
  dark: { label: 'Dark theme', icon: Moon },
}

const bindToOpenCampaign = (run: (id: string, name: string) => unknown) =>
  ({
    on: 'campaign',
    group: '0b',
    run: () => run(useCampaignStore().id ?? '', useCampaignStore().settings.name),
  }) as const

export const actions = defineActions([
  {
    id: 'campaigns.new',
    on: 'app',
    group: '0a',
    label: 'New campaign…',
    icon: Plus,
    keys: 'CmdOrCtrl+N',
    run: openNewCampaignDialog,
  },
  {
    id: 'campaigns.list',
    on: 'app',
    group: '0a',
    label: 'Campaigns…',
    icon: Library,
    keys: 'CmdOrCtrl+O',
    run: () => useOverlayStore().openDialog(() => import('./CampaignsDialog.vue')),
  },
  {
    id: 'campaigns.openFile',
    on: 'app',
    group: '0a',
    label: 'Open campaign file…',
    icon: FolderOpen,
    keys: 'CmdOrCtrl+Shift+O',
    run: openCampaignFile,
  },
  {
    id: 'campaign.rename',
    paletteOnly: true,
    label: 'Rename campaign…',
    icon: Pencil,
    ...bindToOpenCampaign(openRenameDialog),
  },
  {
    id: 'campaign.duplicate',
    paletteOnly: true,
    label: 'Duplicate campaign',
    icon: Copy,
    ...bindToOpenCampaign(duplicateCampaign),
  },
  {
    id: 'campaign.export',
    label: 'Export campaign…',
    icon: Download,
    keys: 'CmdOrCtrl+Shift+S',
    ...bindToOpenCampaign(exportCampaign),
  },
  {
    id: 'campaign.backups',
    label: 'Backups…',
    icon: DatabaseBackup,
    ...bindToOpenCampaign(openBackupsDialog),
  },
  {
    id: 'campaign.trash',
    paletteOnly: true,
    label: 'Delete campaign',
    icon: Trash2,
    ...bindToOpenCampaign(trashOpenCampaign),
  },
  {
    id: 'campaigns.folder',
    paletteOnly: true,
    on: 'app',
    group: '9',
    label: 'Show data folder',
    icon: FolderCog,
    run: () => invoke('showDataDirectory'),
  },
  ...THEMES.map((theme): Action => ({
    id: `theme.${theme}`,
    paletteOnly: true,
    on: 'app',
    menu: 'view',
    group: '8',
    ...THEME_CHOICES[theme],
    run: () => invoke('setTheme', theme),
  })),
])
