<script setup lang="ts">
import { ref } from 'vue'
import type { Command } from '#shared'
import { parseNameField } from '../ui/form'
import FormDialog from './FormDialog.vue'
import TextField from '../ui/TextField.vue'

const props = defineProps<{
  title: string
  submit: string
  initial?: string
  hint?: string
  command: (name: string) => Command
}>()
const name = ref(props.initial ?? '')
</script>

<template>
  <FormDialog :title :submit :command="() => command(parseNameField(name))">
    <TextField v-model="name" label="Name" name="name" :hint />
  </FormDialog>
</template>
