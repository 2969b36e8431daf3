<script setup lang="ts">
import { reactive } from 'vue'
import { type Command, formatItemRef, isPresent, type Item, getPartyMembers } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useSelectionStore } from '../stores/selection'
import CheckField from '../ui/CheckField.vue'
import FormDialog from '../components/FormDialog.vue'

const { item } = defineProps<{ item: Item }>()
const recipients = reactive(
  getPartyMembers(useCampaignStore().state, useSelectionStore().party.id).map((holder) => {
    return { id: holder.id, name: holder.name, isSelected: holder.kind === 'character' && isPresent(holder) }
  }),
)
const createCommand = (): Command => ({
  type: 'distributeStack',
  itemId: item.id,
  among: recipients.filter(({ isSelected }) => isSelected).map(({ id }) => id),
})
</script>

<template>
  <FormDialog
    :title="`Deal out ${formatItemRef({ name: item.name, quantity: item.quantity })}`"
    submit="Deal"
    :command="createCommand"
    show-preview
  >
    <p class="muted">Each gets the same number. What is left over stays where it is.</p>
    <div class="inline">
      <CheckField
        v-for="recipient in recipients"
        :key="recipient.id"
        v-model="recipient.isSelected"
        :label="recipient.name"
      />
    </div>
  </FormDialog>
</template>
