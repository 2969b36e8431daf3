<script setup lang="ts">
import { reactive } from 'vue'
import {
  type Command,
  formatNumber,
  getEntityName,
  getSplitError,
  type Item,
  parseNumber,
  throwDomainError,
} from '#shared'
import FormDialog from '../components/FormDialog.vue'
import { useCampaignStore } from '../stores/campaign'
import { unwrapField } from '../ui/form'
import TextField from '../ui/TextField.vue'

/** A longer form would be slower to fill than to split the stacks one by one. */
const MAX_FIELD_COUNT = 40

/** A Shift-drop of several stacks: asks how many of each go to `to`. */
const { items, to, before } = defineProps<{ items: Item[]; to: string; before?: string | null }>()
const { state } = useCampaignStore()
const splittableItems = items.filter((item) => !getSplitError(item)).slice(0, MAX_FIELD_COUNT)
const wholeCount = items.length - splittableItems.length
const quantityInputs = reactive(
  Object.fromEntries(splittableItems.map(({ id, quantity }) => [id, String(Math.floor(quantity / 2))])),
)

function createCommand(): Command {
  const commands = items.flatMap((item) => {
    const input = quantityInputs[item.id]
    const quantity =
      input === undefined
        ? item.quantity
        : unwrapField(item.id, parseNumber(input || '0', { max: item.quantity, integer: true })).valueOf()
    return quantity === 0 ? [] : { type: 'moveItems' as const, itemIds: [item.id], to, before, quantity }
  })
  if (commands.length === 0) throwDomainError('empty', 'Choose at least one piece to move.')
  return { type: 'batch', commands }
}
</script>

<template>
  <FormDialog
    :title="`How many go to ${getEntityName(state, to)}?`"
    submit="Move"
    :command="createCommand"
    show-preview
  >
    <div class="quantities">
      <TextField
        v-for="{ id, name, quantity } in splittableItems"
        :key="id"
        :model-value="quantityInputs[id] ?? ''"
        :label="`${name}: how many of ${formatNumber(quantity)}`"
        :name="id"
        @update:model-value="quantityInputs[id] = $event"
      />
    </div>
    <p v-if="wholeCount > 0" class="muted small">
      {{
        wholeCount === 1
          ? 'The other stack moves whole.'
          : `The other ${formatNumber(wholeCount)} stacks move whole.`
      }}
    </p>
  </FormDialog>
</template>

<style scoped>
.quantities {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 10px;
  align-items: end;
}
</style>
