<script setup lang="ts">
import { ref } from 'vue'
import type { Command, Item } from '#shared'
import { priceField } from '../components/field-codecs'
import FormDialog from '../components/FormDialog.vue'
import TextField from '../ui/TextField.vue'

const { item } = defineProps<{ item: Item }>()
const priceText = ref(priceField.format(item.value))
const createCommand = (): Command => ({
  type: 'editItems',
  itemIds: [item.id],
  set: { value: priceField.parse('value', priceText.value) ?? null },
})
</script>

<template>
  <FormDialog :title="`Price of ${item.name}`" submit="Set price" :command="createCommand">
    <TextField
      v-model="priceText"
      :label="item.quantity > 1 ? 'Price of one' : 'Price'"
      name="value"
      hint="A rough guess will do. The plan is made again with it."
    />
  </FormDialog>
</template>
