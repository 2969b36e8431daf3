<script setup lang="ts">
import { FolderOpen, Plus } from '@lucide/vue'
import { watch } from 'vue'
import { useCampaignStore } from '../stores/campaign'
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'
import CampaignList from './CampaignList.vue'
import { openNewCampaignDialog } from './dialogs'
import { openCampaignFile, openSample, SAMPLES } from './operations'

const close = useCloseDialog()
const campaign = useCampaignStore()
watch(() => campaign.loadCount, close)
</script>

<template>
  <BaseDialog title="Campaigns" :width="880">
    <CampaignList @opened="close" />
    <template #footer>
      <button v-for="{ id, name } in SAMPLES" :key="id" type="button" class="button" @click="openSample(id)">
        Sample: {{ name }}
      </button>
      <button type="button" class="button file" @click="openCampaignFile"><FolderOpen /> Open file…</button>
      <button type="button" class="button primary" @click="openNewCampaignDialog">
        <Plus /> New campaign
      </button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.file {
  margin-left: auto;
}
</style>
