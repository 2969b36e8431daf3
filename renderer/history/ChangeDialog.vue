<script setup lang="ts">
import type { CampaignEvent } from '#shared'
import BaseDialog from '../ui/BaseDialog.vue'
import ChangeDetails from './ChangeDetails.vue'

defineProps<{ title: string; events: CampaignEvent[] }>()
</script>

<template>
  <BaseDialog :title :width="520">
    <ChangeDetails :events tabindex="0" autofocus aria-label="What changed" />
  </BaseDialog>
</template>
