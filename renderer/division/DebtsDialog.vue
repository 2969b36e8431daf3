<script setup lang="ts">
import { useCampaignStore } from '../stores/campaign'
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'
import DebtList from './DebtList.vue'

const campaign = useCampaignStore()
const close = useCloseDialog()
</script>

<template>
  <BaseDialog title="Debts and loans" :width="520" @submit="close">
    <DebtList />
    <p v-if="!campaign.settings.debts" class="muted">
      Nobody owes anything. To lend, open a purse, choose Give, and tick “As a loan”.
    </p>
    <template #footer><button class="button primary" autofocus>Close</button></template>
  </BaseDialog>
</template>
