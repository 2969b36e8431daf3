<script setup lang="ts">
import type { StorageAlert } from '#shared'
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'

defineProps<{ alert: Extract<StorageAlert, { kind: 'historyDamaged' }> }>()

const close = useCloseDialog()
const formatEntryCount = (count: number) =>
  count === 1 ? '1 entry was' : `${count.toLocaleString('en')} entries were`
</script>

<template>
  <BaseDialog title="The history was damaged" :width="520" @submit="close">
    <p>
      The history file of <strong>{{ alert.name }}</strong> was missing or damaged. The campaign itself is
      whole.
    </p>
    <p>
      <template v-if="alert.recoveredCount">
        {{ formatEntryCount(alert.recoveredCount) }} brought back from a backup.
      </template>
      {{
        alert.lostCount
          ? `${formatEntryCount(alert.lostCount)} in no backup that can be read.`
          : 'None was lost.'
      }}
    </p>
    <p v-if="alert.keptAs" class="muted small">The file as it was found is set aside in {{ alert.keptAs }}</p>
    <template #footer><button class="button primary">OK</button></template>
  </BaseDialog>
</template>
