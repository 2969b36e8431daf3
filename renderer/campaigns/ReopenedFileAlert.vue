<script setup lang="ts">
import type { StorageAlert } from '#shared'
import { invoke } from '../api'
import BaseDialog from '../ui/BaseDialog.vue'
import { formatDateTime } from '../ui/dates'
import { useCloseDialog } from '../ui/dialog'
import { formatCampaignSummary } from './format-summary'
import { openCampaign } from './operations'
import VersionList from './VersionList.vue'

const { alert } = defineProps<{ alert: Extract<StorageAlert, { kind: 'reopened' }> }>()
const close = useCloseDialog()

const { file, existing } = alert
const versions = [
  { label: 'The file', name: file.name, details: formatCampaignSummary(file) },
  {
    label: 'Your campaign',
    name: existing.name,
    details: `${formatCampaignSummary(existing)} · changed ${formatDateTime(existing.changedAt)}`,
  },
]

function importFile() {
  close()
  void invoke('importReopenedFile')
}
</script>

<template>
  <BaseDialog title="Which version do you mean?" :width="540" @submit="(close(), openCampaign(existing.id))">
    <p>
      You opened <strong>{{ alert.name }}</strong> before, and the campaign that it made has changed since.
    </p>
    <VersionList :versions />
    <template #footer>
      <button type="button" class="button" @click="importFile">Open the file as a new campaign</button>
      <button class="button primary">Continue my campaign</button>
    </template>
  </BaseDialog>
</template>
