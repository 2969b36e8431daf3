<script setup lang="ts">
import { Copy, DatabaseBackup, Download, Pencil, Trash2 } from '@lucide/vue'
import { nextTick, onMounted, shallowRef, useId, useTemplateRef } from 'vue'
import type { Result, CampaignListItem } from '#shared'
import { invoke } from '../api'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import { formatDateTime } from '../ui/dates'
import { formatCampaignSummary } from './format-summary'
import { openRenameDialog, openBackupsDialog } from './dialogs'
import { trashOpenCampaign } from './operations'
import { exportCampaign } from './export-campaign'
import { getUnreportedMessage } from './unwrap-or-toast'
import './rows.css'

const emit = defineEmits<{ opened: [] }>()
const campaign = useCampaignStore()
const root = useTemplateRef('root')
const listId = useId()
const listing = shallowRef<{ campaigns: CampaignListItem[]; trash: CampaignListItem[] }>({
  campaigns: [],
  trash: [],
})
const errorMessage = shallowRef<string>()
const isTrashExpanded = shallowRef(false)

async function refreshListing() {
  const { value, error } = await invoke('listCampaigns')
  if (value) listing.value = value
  else errorMessage.value = error.message
}
onMounted(refreshListing)

async function awaitAndRefresh(request: Promise<Result<unknown>>) {
  errorMessage.value = getUnreportedMessage((await request).error)
  await refreshListing()
  await nextTick()
  // If the focused row was removed, focus has moved to an ancestor; return it to the list.
  if (document.activeElement?.contains(root.value)) root.value?.querySelector('button')?.focus()
}

async function openEntry({ id }: CampaignListItem) {
  const { error } = await invoke('openCampaign', id)
  errorMessage.value = getUnreportedMessage(error)
  if (!error) emit('opened')
}

function trashEntry({ id, name }: CampaignListItem) {
  isTrashExpanded.value = true
  return id === campaign.id ? trashOpenCampaign(id, name) : awaitAndRefresh(invoke('trashCampaign', id))
}

const confirmDeletion = ({ id, name }: CampaignListItem) =>
  useOverlayStore().openDialog(() => import('./DeleteCampaignDialog.vue'), {
    name,
    onConfirm: () => awaitAndRefresh(invoke('deleteCampaign', id)),
  })

const ROW_ACTIONS = [
  {
    label: 'Rename',
    icon: Pencil,
    run: ({ id, name }: CampaignListItem) => openRenameDialog(id, name, refreshListing),
  },
  {
    label: 'Duplicate',
    icon: Copy,
    run: ({ id }: CampaignListItem) => awaitAndRefresh(invoke('duplicateCampaign', id)),
  },
  { label: 'Export', icon: Download, run: ({ id }: CampaignListItem) => exportCampaign(id) },
  {
    label: 'Backups of',
    icon: DatabaseBackup,
    run: ({ id, name }: CampaignListItem) => openBackupsDialog(id, name),
    allowsUnreadable: true,
  },
  { label: 'Delete', icon: Trash2, run: trashEntry, allowsUnreadable: true },
]

const formatEntry = ({ contents, changedAt, problem }: CampaignListItem) =>
  contents ? `${contents.rules} · ${formatCampaignSummary(contents)} · ${formatDateTime(changedAt)}` : problem
</script>

<template>
  <div ref="root" class="stack">
    <p v-if="errorMessage" class="error-text" role="alert">{{ errorMessage }}</p>
    <ul v-if="listing.campaigns.length" class="campaign-rows" aria-label="Campaigns">
      <li v-for="entry in listing.campaigns" :key="entry.id">
        <button
          type="button"
          class="summary"
          :aria-label="`Open ${entry.name}`"
          :aria-describedby="listId + entry.id"
          @click="openEntry(entry)"
        >
          <strong>
            <span class="clipped">{{ entry.name }}</span>
            <span v-if="entry.id === campaign.id" class="chip">Open now</span>
          </strong>
          <span :id="listId + entry.id" class="small" :class="entry.contents ? 'muted' : 'error-text'">
            {{ formatEntry(entry) }}
          </span>
        </button>
        <button
          v-for="{ label, icon, run } in ROW_ACTIONS.filter(
            ({ allowsUnreadable }) => allowsUnreadable || entry.contents,
          )"
          :key="label"
          type="button"
          class="icon-button muted"
          :aria-label="`${label} ${entry.name}`"
          :title="`${label} ${entry.name}`"
          @click="run(entry)"
        >
          <component :is="icon" />
        </button>
      </li>
    </ul>
    <details v-if="listing.trash.length" :open="isTrashExpanded">
      <summary>Trash ({{ listing.trash.length }})</summary>
      <ul class="campaign-rows" aria-label="Trash">
        <li v-for="entry in listing.trash" :key="entry.id">
          <p class="summary">
            <strong
              ><span class="clipped">{{ entry.name }}</span></strong
            >
            <span class="muted small">{{ formatEntry(entry) }}</span>
          </p>
          <button
            type="button"
            class="button small"
            :aria-label="`Restore ${entry.name}`"
            @click="awaitAndRefresh(invoke('restoreFromTrash', entry.id))"
          >
            Restore
          </button>
          <button
            type="button"
            class="button small danger"
            :aria-label="`Delete for good: ${entry.name}`"
            @click="confirmDeletion(entry)"
          >
            Delete for good
          </button>
        </li>
      </ul>
    </details>
  </div>
</template>
