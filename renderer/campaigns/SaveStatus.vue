<script setup lang="ts">
import { useSaveStatusStore } from '../stores/save-status'

const STATUS_LABELS = { saving: 'Saving…', saved: 'Saved', failed: 'Not saved' }
const saveStatus = useSaveStatusStore()
</script>

<template>
  <p role="status" class="small" :class="saveStatus.status.state === 'failed' ? 'error-text' : 'muted'">
    {{ STATUS_LABELS[saveStatus.status.state] }}
  </p>
</template>

<style scoped>
/* As wide as its longest label, so that adjacent buttons do not shift. */
p {
  flex: none;
  min-width: 56px;
  text-align: end;
  white-space: nowrap;
}
.error-text {
  font-weight: 600;
}
</style>
