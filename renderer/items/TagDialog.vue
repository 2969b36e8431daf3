<script setup lang="ts">
import { ref } from 'vue'
import { type Command, formatCount, type Item } from '#shared'
import FormDialog from '../components/FormDialog.vue'
import TextField from '../ui/TextField.vue'
import { parseTags } from './item-form'

const { items } = defineProps<{ items: Item[] }>()
const commonTags = (items[0]?.tags ?? []).filter((tag) => items.every(({ tags }) => tags?.includes(tag)))
const text = ref(commonTags.join(', '))

function createCommand(): Command {
  const add = parseTags(text.value)
  return {
    type: 'tagItems',
    itemIds: items.map(({ id }) => id),
    add,
    remove: commonTags.filter((tag) => !add.includes(tag)),
  }
}
</script>

<template>
  <FormDialog
    :title="`Tag ${items.length === 1 ? items[0]?.name : formatCount(items.length, 'stack')}`"
    submit="Save"
    :command="createCommand"
  >
    <TextField
      v-model="text"
      label="Tags"
      name="add"
      placeholder="quest, magic"
      hint="Separate them with commas. A plan never leaves a quest item behind."
    />
  </FormDialog>
</template>
