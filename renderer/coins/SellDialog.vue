<script setup lang="ts">
import { ref } from 'vue'
import {
  type Command,
  formatCount,
  toFraction,
  formatNumber,
  formatValue,
  type Item,
  parseNumber,
  parseQuantity,
  sumFractions,
  toAmount,
  getSaleRate,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { priceField } from '../components/field-codecs'
import { unwrapField } from '../ui/form'
import FormDialog from '../components/FormDialog.vue'
import { getPurseOptions } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const { items } = defineProps<{ items: Item[] }>()
const { state, settings } = useCampaignStore()
const singleItem = items.length === 1 ? items[0] : undefined
const pricedItems = items.filter(({ value }) => value !== undefined)
const totalValue = sumFractions(pricedItems.map(({ value = 0, quantity }) => toFraction(value).mul(quantity)))
const needsPrice = singleItem !== undefined && pricedItems.length === 0

// One percentage applies to the whole selection, so a mixed one starts at the lower rate.
const saleRate = pricedItems.reduce((rate, item) => Math.min(rate, getSaleRate(item, state.rules)), 100)
const percent = ref(String(saleRate))
const quantity = ref(String(singleItem?.quantity))
const price = ref('')
const purse = ref<string>()

function buildCommand(): Command {
  const itemIds = (pricedItems.length > 0 ? pricedItems : items).map(({ id }) => id)
  const sellCommand = {
    type: 'sellItems' as const,
    itemIds,
    percent: toAmount(unwrapField('percent', parseNumber(percent.value.replace('%', ''), { max: 1000 }))),
    quantity: singleItem && unwrapField('quantity', parseQuantity(quantity.value)),
    purse: purse.value,
  }
  const value = priceField.parse('value', price.value)
  return value === undefined
    ? sellCommand
    : { type: 'batch', commands: [{ type: 'editItems', itemIds, set: { value } }, sellCommand] }
}
</script>

<template>
  <FormDialog
    :title="`Sell ${singleItem?.name ?? formatCount(items.length, 'stack')}`"
    submit="Sell"
    :command="buildCommand"
    show-preview
    :width="480"
  >
    <p v-if="pricedItems.length > 0" class="muted">
      Worth {{ formatValue(totalValue, settings.coins) }} at full price.
      <span v-if="pricedItems.length < items.length" class="error-text"
        >{{ formatCount(items.length - pricedItems.length, 'stack') }} with no price will not be sold.</span
      >
    </p>
    <div class="fields">
      <TextField v-if="needsPrice" v-model="price" label="Value of one" name="value" />
      <TextField v-model="percent" label="Percentage" name="percent" />
      <TextField
        v-if="singleItem && singleItem.quantity > 1"
        v-model="quantity"
        :label="`How many of ${formatNumber(singleItem.quantity)}`"
        name="quantity"
      />
      <SelectField
        v-model="purse"
        label="Paid to"
        :options="[{ value: undefined, label: 'The owner' }, ...getPurseOptions(state)]"
      />
    </div>
  </FormDialog>
</template>
