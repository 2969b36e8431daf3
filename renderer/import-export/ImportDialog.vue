<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { formatCount, type ColumnField, getNewHolderOption, assignColumnField } from '#shared'
import BaseDialog from '../ui/BaseDialog.vue'
import { useCloseDialog } from '../ui/dialog'
import ImportChoices from './ImportChoices.vue'
import ImportDiagnostics from './ImportDiagnostics.vue'
import { type ImportStage, useImport } from './use-import'
import PreviewTable from './PreviewTable.vue'
import type { ImportInput } from './import.worker'

const { worker, content, holderId } = defineProps<{
  name: string
  worker: Worker
  content: ImportInput
  holderId?: string
}>()
const close = useCloseDialog()
const { choices, preview, dryRun, stage, errorMessage, updateChoices, setAnswer, commitImport, getRows } =
  useImport(worker, content, holderId)

const MAX_LISTED_LOADS = 4
const STAGE_LABELS: Record<ImportStage, string> = {
  reading: 'Reading',
  checking: 'Checking',
  importing: 'Importing',
}
const stageLabel = computed(() => stage.value && STAGE_LABELS[stage.value])
const displayedError = computed(() => errorMessage.value || dryRun.value?.error)
const submitLabel = computed(() => {
  const { character, stackCount = 0, to } = preview.value ?? {}
  if (character) return to === getNewHolderOption('character') ? 'Add character' : 'Update character'
  return `Import ${formatCount(stackCount, 'stack')}`
})

function setColumnField(columnIndex: number, field: ColumnField | null) {
  const columns = choices.value.columns ?? preview.value?.table?.mapping.columns ?? []
  updateChoices({ columns: assignColumnField(columns, columnIndex, field) })
}

async function submitImport() {
  if (!preview.value || (await commitImport())) close()
}

const submitButton = useTemplateRef('submitButton')
watch(preview, () => nextTick(() => submitButton.value?.focus()), { once: true })
</script>

<template>
  <BaseDialog
    :title="`Import ${name}`"
    :width="preview ? (preview.table ? 1240 : 760) : 440"
    :style="preview && '--top: 12px'"
    @submit="submitImport"
  >
    <div v-if="preview" class="panes" :aria-busy="Boolean(stage)">
      <ImportChoices
        :preview
        :choices
        :removed-items="dryRun?.removedItems ?? []"
        @choose="updateChoices"
        @answer="setAnswer"
      />
      <PreviewTable
        :key="preview.table?.index"
        :preview
        :get-rows
        @assign-field="setColumnField"
        @answer="setAnswer"
      />
      <ImportDiagnostics :preview @answer="setAnswer" />
    </div>
    <p v-else-if="errorMessage" role="alert">{{ errorMessage }}</p>
    <label v-else class="stack">{{ stageLabel }}… <progress /></label>
    <template #footer>
      <div v-if="preview" class="holder-loads">
        <progress v-if="stage" :aria-label="stageLabel" />
        <p v-else-if="displayedError" class="error-text" role="alert">{{ displayedError }}</p>
        <template v-else-if="dryRun">
          <p
            v-for="(holderLoad, index) in dryRun.holderLoads.slice(0, MAX_LISTED_LOADS)"
            :key="index"
            class="clipped"
          >
            <b>{{ holderLoad.name }}</b> →
            <span :data-severity="holderLoad.severity || undefined">{{ holderLoad.load }}</span>
          </p>
          <p v-if="dryRun.holderLoads.length > MAX_LISTED_LOADS" class="muted">
            and {{ dryRun.holderLoads.length - MAX_LISTED_LOADS }} more
          </p>
        </template>
      </div>
      <button type="button" class="button" autofocus @click="close">
        {{ preview || stage ? 'Cancel' : 'OK' }}
      </button>
      <button v-if="preview" ref="submitButton" class="button primary" :disabled="Boolean(dryRun?.error)">
        {{ submitLabel }}
      </button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.panes {
  display: flex;
  flex-direction: column;
  gap: 10px;
  height: clamp(340px, 100vh - 156px, 860px);
}
.holder-loads {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0 16px;
  min-width: 0;
  font-size: 12px;
}
[data-severity] {
  color: var(--tier);
}
label progress {
  width: 100%;
}
</style>
