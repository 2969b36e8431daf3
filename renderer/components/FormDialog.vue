<script setup lang="ts">
import { computed } from 'vue'
import { captureResult, type Command, formatChange } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { usePreview } from '../stores/preview'
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'
import { provideForm } from '../ui/form'

const props = defineProps<{
  title: string
  submit: string
  /** Builds the command from the fields, or throws a `DomainException`. It is previewed on every input. */
  command: () => Command
  width?: number
  /** Displays a description of the previewed change. */
  showPreview?: boolean
}>()

const emit = defineEmits<{ sent: [] }>()

const campaign = useCampaignStore()
const close = useCloseDialog()
const form = provideForm()
const commandResult = computed(() => captureResult(props.command))
const previewResult = usePreview(() => commandResult.value.value)
const previewText = computed(() => {
  const { value, error } = previewResult.value ?? {}
  const description = value && formatChange(value.change.events)
  return description ? `Preview: ${description}` : error?.message
})

/** Executes the command and displays its error. Returns true on success. */
async function send(): Promise<boolean> {
  if (campaign.pendingCount > 0) return false
  const error = commandResult.value.error ?? (await campaign.sendCommand(commandResult.value.value))
  void form.showError(error)
  if (!error) emit('sent')
  return !error
}

async function submitAndClose() {
  if (await send()) close()
}

defineExpose({ send })
</script>

<template>
  <BaseDialog :title :width @submit="submitAndClose" @input="form.showError(undefined)">
    <slot
      :preview="previewResult?.value"
      :error="form.error.value ? undefined : previewResult?.error?.message"
    />
    <p v-if="form.formErrorMessage.value" class="error-text" role="alert">
      {{ form.formErrorMessage.value }}
    </p>
    <p v-else-if="showPreview" class="preview muted">{{ form.error.value ? '' : previewText }}</p>
    <template #footer>
      <div class="aside"><slot name="aside" /></div>
      <button type="button" class="button" @click="close">Cancel</button>
      <button class="button primary">{{ submit }}</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.preview {
  min-height: 2.8em;
}
.aside {
  display: flex;
  gap: 8px;
  margin-right: auto;
}
</style>
