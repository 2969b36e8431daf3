<script setup lang="ts">
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'

defineProps<{ name: string; onConfirm: () => unknown }>()
const close = useCloseDialog()
</script>

<template>
  <BaseDialog title="Delete for good?" @submit="(close(), onConfirm())">
    <p>
      <strong>{{ name }}</strong> will be deleted with its history and all its backups. This cannot be undone.
    </p>
    <template #footer>
      <button type="button" class="button" autofocus @click="close">Cancel</button>
      <button class="button danger">Delete for good</button>
    </template>
  </BaseDialog>
</template>
