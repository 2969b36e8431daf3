<script setup lang="ts">
import { ref } from 'vue'
import BaseDialog from '../ui/BaseDialog.vue'
import CheckField from '../ui/CheckField.vue'
import { useCloseDialog } from '../ui/dialog'

defineProps<{ omitsUnrevealed: boolean; onConfirm: (secrets: boolean) => unknown }>()
const close = useCloseDialog()
const secrets = ref(false)
</script>

<template>
  <BaseDialog title="Export as CSV" @submit="(close(), onConfirm(secrets))">
    <CheckField v-model="secrets" label="Include secrets" hint="for the GM’s eyes" />
    <p v-if="secrets" class="muted small">The file holds everything, and imports again without loss.</p>
    <p v-else class="muted small">
      The file is safe to give to the players. It leaves out true names, hidden items,
      {{ omitsUnrevealed ? 'unrevealed loot, ' : '' }}GM notes, tags and planner marks.
    </p>
    <template #footer>
      <button type="button" class="button" @click="close">Cancel</button>
      <button class="button primary">Export…</button>
    </template>
  </BaseDialog>
</template>
