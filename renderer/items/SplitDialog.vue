<script setup lang="ts">
import { ref } from 'vue'
import {
  type Command,
  formatNumber,
  getSortedHolders,
  type Item,
  getEntityName,
  parseQuantity,
  getSplitError,
} from '#shared'
import { sendMoveCommand } from './move-items'
import { useCampaignStore } from '../stores/campaign'
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'
import { unwrapField } from '../ui/form'
import FormDialog from '../components/FormDialog.vue'
import { toOption } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

/** `to` and `before` come from a Shift-drop. */
const { item, to, before } = defineProps<{ item: Item; to?: string; before?: string | null }>()
const { state } = useCampaignStore()
const close = useCloseDialog()
const splitError = getSplitError(item)
const quantity = ref(String(Math.floor(item.quantity / 2)))
const targetId = ref(to ?? item.parent)
const targetOptions = [
  { value: item.parent, label: 'Here, as a second stack' },
  ...(to && to !== item.parent && state.get('items', to)
    ? [{ value: to, label: getEntityName(state, to) }]
    : []),
  ...getSortedHolders(state)
    .filter(({ id }) => id !== item.parent)
    .map(toOption),
]

function createCommand(): Command {
  const splitQuantity = unwrapField('quantity', parseQuantity(quantity.value))
  if (targetId.value === item.parent) return { type: 'splitStack', itemId: item.id, quantity: splitQuantity }
  return {
    type: 'moveItems',
    itemIds: [item.id],
    to: targetId.value,
    quantity: splitQuantity,
    before: targetId.value === to ? before : undefined,
  }
}

function moveWholeStack(locationId: string) {
  close()
  void sendMoveCommand({ type: 'moveItems', itemIds: [item.id], to: locationId, before })
}
</script>

<template>
  <BaseDialog v-if="splitError" :title="`${item.name} cannot be split`" @submit="close">
    <p role="alert">{{ splitError.message }}</p>
    <template #footer>
      <button v-if="to && to !== item.parent" type="button" class="button" @click="moveWholeStack(to)">
        Move it whole
      </button>
      <button class="button primary">OK</button>
    </template>
  </BaseDialog>
  <FormDialog
    v-else
    :title="`Split ${item.name}`"
    :submit="targetId === item.parent ? 'Split' : 'Move'"
    :command="createCommand"
    show-preview
  >
    <div class="fields">
      <TextField v-model="quantity" :label="`How many of ${formatNumber(item.quantity)}`" name="quantity" />
      <SelectField v-model="targetId" label="To" :options="targetOptions" />
    </div>
  </FormDialog>
</template>
