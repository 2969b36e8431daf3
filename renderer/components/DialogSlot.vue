<script setup lang="ts">
import { provide } from 'vue'
import { useOverlayStore } from '../stores/overlays'
import { CLOSE_DIALOG } from '../ui/dialog'

const { id } = defineProps<{ id: number }>()
const overlays = useOverlayStore()
provide(CLOSE_DIALOG, () => overlays.closeDialog(id))
</script>

<template>
  <slot />
</template>
