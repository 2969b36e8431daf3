<script setup lang="ts">
import { onMounted, shallowRef } from 'vue'
import type { Result, Backup } from '#shared'
import { invoke } from '../api'
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'
import { formatDateTime } from '../ui/dates'
import { formatCampaignSummary } from './format-summary'
import { restoreBackup } from './operations'
import './rows.css'

const { id } = defineProps<{ id: string; name: string }>()

const REASON_LABELS: Record<Backup['reason'], string> = {
  opened: 'On opening',
  play: 'During play',
  closed: 'On closing',
  beforeRestore: 'Before a restore',
  beforeRepair: 'Before a repair',
  beforeMigration: 'Before an upgrade',
  found: 'Found on disk',
}

const close = useCloseDialog()
const result = shallowRef<Result<Backup[]>>()
onMounted(async () => (result.value = await invoke('listBackups', id)))

function closeAndRestore(backup: Backup) {
  close()
  void restoreBackup(id, backup)
}
</script>

<template>
  <BaseDialog :title="`Backups of ${name}`" :width="540">
    <p class="muted">
      One is made on opening, every ten minutes of play and on closing. Restoring one backs up the present
      first, and that backup is kept for good.
    </p>
    <p v-if="result?.error" class="error-text" role="alert">{{ result.error.message }}</p>
    <ul v-else-if="result?.value.length" class="campaign-rows" aria-label="Backups">
      <li v-for="backup in result.value" :key="backup.id">
        <p :id="backup.id" class="summary">
          <strong
            >{{ formatDateTime(backup.at) }}
            <span class="chip">{{ REASON_LABELS[backup.reason] }}</span></strong
          >
          <span class="muted small clipped">
            {{ backup.name === name ? '' : `${backup.name} · ` }}{{ formatCampaignSummary(backup) }}
          </span>
        </p>
        <span v-if="backup.isDamaged" class="error-text small">Damaged</span>
        <button
          v-else
          type="button"
          class="button small"
          :aria-describedby="backup.id"
          @click="closeAndRestore(backup)"
        >
          Restore
        </button>
      </li>
    </ul>
    <p v-else-if="result">There is none yet. The first is made when the campaign is opened.</p>
  </BaseDialog>
</template>
