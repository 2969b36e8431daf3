<script setup lang="ts">
import { type CommandOf, formatNumber, type DomainError } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'

const { command } = defineProps<{ command: CommandOf<'moveItems' | 'gatherStacks'>; error: DomainError }>()
const campaign = useCampaignStore()
const close = useCloseDialog()

function retryMove(overrides: { ignoreCapacity: true } | { quantity: number }) {
  close()
  void campaign.runCommand({ ...command, ...overrides })
}
</script>

<template>
  <BaseDialog title="It does not fit">
    <p>{{ error.message }}</p>
    <template #footer>
      <button type="button" class="button" @click="close">Cancel</button>
      <button
        type="button"
        class="button"
        :class="{ primary: !error.fits || command.type !== 'moveItems' }"
        @click="retryMove({ ignoreCapacity: true })"
      >
        Put it in anyway
      </button>
      <button
        v-if="error.fits && command.type === 'moveItems'"
        type="button"
        class="button primary"
        @click="retryMove({ quantity: error.fits })"
      >
        Put in {{ formatNumber(error.fits) }}
      </button>
    </template>
  </BaseDialog>
</template>
