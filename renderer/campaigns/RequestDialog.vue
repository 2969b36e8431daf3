<script setup lang="ts">
import type { Result } from '#shared'
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'
import { provideForm } from '../ui/form'

/** A form that sends an IPC request about a whole campaign, instead of a command. */
const { request } = defineProps<{
  title: string
  submit: string
  width?: number
  request: () => Promise<Result<unknown>>
}>()
const emit = defineEmits<{ done: [] }>()
const close = useCloseDialog()
const form = provideForm()
let isSending = false

async function sendRequest() {
  if (isSending) return
  isSending = true
  const { error } = await request().finally(() => (isSending = false))
  if (error) return form.showError(error)
  emit('done')
  close()
}
</script>

<template>
  <BaseDialog :title :width @submit="sendRequest" @input="form.showError(undefined)">
    <slot />
    <p v-if="form.formErrorMessage.value" class="error-text" role="alert">
      {{ form.formErrorMessage.value }}
    </p>
    <template #footer>
      <button type="button" class="button" @click="close">Cancel</button>
      <button class="button primary">{{ submit }}</button>
    </template>
  </BaseDialog>
</template>
