<script setup lang="ts">
import type { StorageAlert } from '#shared'
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'
import { formatCampaignSummary } from './format-summary'
import { openCampaign } from './operations'
import VersionList from './VersionList.vue'

const { alert } = defineProps<{ alert: Extract<StorageAlert, { kind: 'changedOutside' }> }>()
const close = useCloseDialog()

const TEXTS = {
  whileOpen: {
    title: 'Another program changed this campaign',
    summary: `Another program, perhaps a sync service, changed its files while it was open here.`,
  },
  whileClosed: {
    title: 'This campaign changed while it was closed',
    summary: 'Its file is not as Haversack left it: it was edited, or replaced by a sync service.',
  },
  olderFile: {
    title: 'This campaign’s file is out of date',
    summary: 'Its file lacks your latest changes. An older copy may have been put back.',
  },
  conflictCopy: {
    title: 'There is another version of this campaign',
    summary: `“${alert.fileName}” lies beside its file. A sync service leaves such a copy when two computers make changes.`,
  },
}[alert.cause]
</script>

<template>
  <BaseDialog :title="TEXTS.title" :width="540" @submit="close">
    <p>
      <strong>{{ alert.name }}</strong>: {{ TEXTS.summary }}
    </p>
    <template v-if="alert.copy">
      <VersionList
        :versions="[
          { label: 'This version', name: alert.name, details: formatCampaignSummary(alert.current) },
          { label: 'The other', name: alert.copy.name, details: formatCampaignSummary(alert.copy) },
        ]"
      />
      <p>Both are kept in your list of campaigns, whichever you choose.</p>
    </template>
    <template v-else>
      <p v-if="alert.cause !== 'olderFile'">Your version is kept, and you are still in it.</p>
      <p v-if="alert.keptAs" class="muted small">
        The file as it was found is set aside in {{ alert.keptAs }}
      </p>
    </template>
    <template #footer>
      <button v-if="alert.copy" type="button" class="button" @click="(close(), openCampaign(alert.copy.id))">
        Open the other version
      </button>
      <button class="button primary">{{ alert.copy ? 'Stay in this version' : 'OK' }}</button>
    </template>
  </BaseDialog>
</template>
