<script setup lang="ts">
import { onBeforeUnmount, provide } from 'vue'
import type { StorageAlert } from '#shared'
import { invoke } from '../api'
import BaseDialog from '../ui/BaseDialog.vue'
import { CLOSE_DIALOG, useCloseDialog } from '../ui/dialog'
import { formatDateTime } from '../ui/dates'
import { formatCampaignSummary } from './format-summary'
import { openBackupsDialog } from './dialogs'
import ExternalChangeAlert from './ExternalChangeAlert.vue'
import HistoryDamageAlert from './HistoryDamageAlert.vue'
import { restoreBackup } from './operations'
import ReopenedFileAlert from './ReopenedFileAlert.vue'

const { alert } = defineProps<{ alert: StorageAlert }>()

const TITLES = {
  refused: 'This file was not opened',
  damaged: 'This campaign cannot be read',
  repaired: 'The campaign was repaired',
}

// Only the GM dismisses an alert: a dialog that the app unmounted may not have been read.
let isClosed = false
onBeforeUnmount(() => (isClosed = true))
const close = useCloseDialog()
function dismissAlert() {
  if (isClosed) return
  isClosed = true
  close()
  void invoke('dismissStorageAlert')
}
provide(CLOSE_DIALOG, dismissAlert)

function showBackups() {
  dismissAlert()
  if (alert.kind === 'damaged') void openBackupsDialog(alert.campaignId, alert.name)
}

function submitAlert() {
  dismissAlert()
  if (alert.kind === 'damaged' && alert.backup) void restoreBackup(alert.campaignId, alert.backup)
}
</script>

<template>
  <ExternalChangeAlert v-if="alert.kind === 'changedOutside'" :alert />
  <ReopenedFileAlert v-else-if="alert.kind === 'reopened'" :alert />
  <HistoryDamageAlert v-else-if="alert.kind === 'historyDamaged'" :alert />
  <BaseDialog v-else :title="TITLES[alert.kind]" :width="520" @submit="submitAlert">
    <template v-if="alert.kind === 'refused'">
      <p>
        <strong>{{ alert.name }}</strong>: {{ alert.cause }}
      </p>
      <p class="muted">The file is as it was.</p>
    </template>
    <template v-else-if="alert.kind === 'damaged'">
      <p>
        <strong>{{ alert.name }}</strong>: {{ alert.cause }}
      </p>
      <p v-if="alert.backup" class="detail">
        The newest good backup is from <strong>{{ formatDateTime(alert.backup.at) }}</strong>.
        <span class="muted">{{ formatCampaignSummary(alert.backup) }}</span>
      </p>
      <p v-else>It has no backup that can be read. If you have an export of it, open that.</p>
    </template>
    <template v-else-if="alert.kind === 'repaired'">
      <p>
        Some things in <strong>{{ alert.name }}</strong> did not fit together. No item was lost.
      </p>
      <ul class="detail" tabindex="0" aria-label="Repairs">
        <li v-for="(repair, index) in alert.repairs" :key="index">{{ repair }}</li>
      </ul>
    </template>
    <p v-if="'keptAs' in alert && alert.keptAs" class="muted small">
      The file as it was found is set aside in {{ alert.keptAs }}
    </p>

    <template #footer>
      <template v-if="alert.kind === 'damaged' && alert.backup">
        <button type="button" class="button" @click="showBackups">All backups…</button>
        <button type="button" class="button" @click="dismissAlert">Not now</button>
        <button class="button primary">Restore this backup</button>
      </template>
      <button v-else class="button primary">OK</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.detail {
  max-height: 40vh;
  margin: 0;
  padding: 10px 12px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--well);
}
.detail span {
  display: block;
}
ul.detail {
  padding-left: 28px;
}
</style>
