<script setup lang="ts">
import { CircleHelp, TriangleAlert } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import { formatCount, formatNumber, type ImportPreview } from '#shared'
import SelectField from '../ui/SelectField.vue'

const PAGE_SIZE = 50

const { preview } = defineProps<{ preview: ImportPreview }>()
const emit = defineEmits<{ answer: [key: string, value: string] }>()
const headingId = useId()
const visibleCount = ref(PAGE_SIZE)

const questions = computed(() => preview.questions.slice(0, visibleCount.value))
const problems = computed(() => preview.problems.slice(0, visibleCount.value - questions.value.length))
const totalCount = computed(() => preview.questions.length + preview.problems.length)
const formatRowLabel = (row: number) => (row > 0 && preview.table ? `Row ${formatNumber(row)}` : '')

function emitCorrection(key: string, { target }: Event) {
  emit('answer', key, (target as HTMLInputElement).value)
}

/** Handles Enter: blurs the field to commit the correction, without submitting the form. */
function focusNextField({ target }: Event) {
  const field = target as HTMLElement
  const fields = [...(field.closest('form')?.querySelectorAll<HTMLElement>('li input, .primary') ?? [])]
  fields[fields.indexOf(field) + 1]?.focus()
  field.blur()
}
</script>

<template>
  <section v-if="totalCount > 0" :aria-labelledby="headingId">
    <p :id="headingId" class="heading">{{ formatCount(totalCount, 'thing') }} to check</p>
    <ul tabindex="0" :aria-labelledby="headingId">
      <li v-for="{ key, row, text, options, selected } in questions" :key>
        <CircleHelp class="question-icon" />
        <span class="muted tabular">{{ formatRowLabel(row) }}</span>
        <span>{{ text }}</span>
        <SelectField
          :label="text"
          hide-label
          :options
          :model-value="selected"
          @update:model-value="emit('answer', key, $event)"
        />
      </li>
      <li v-for="{ row, message, cell } in problems" :key="`${row} ${cell?.key} ${message}`">
        <TriangleAlert class="problem-icon" />
        <span class="muted tabular">{{ formatRowLabel(row) }}</span>
        <span>{{ message }}</span>
        <input
          v-if="cell"
          class="input"
          :aria-label="`Correct cell ${cell.key}`"
          :placeholder="`Correct ${cell.key}…`"
          @change="emitCorrection(cell.key, $event)"
          @keydown.enter.prevent="focusNextField"
        />
      </li>
      <li v-if="totalCount > visibleCount" class="more">
        <button type="button" class="button small" @click="visibleCount += PAGE_SIZE * 4">Show more</button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex: none;
  flex-direction: column;
  max-height: 32%;
}
.heading {
  padding-bottom: 3px;
  font-weight: 600;
}
ul {
  position: relative;
  margin: 0;
  padding: 0;
  overflow: auto;
  list-style: none;
}
li {
  display: grid;
  grid-template-columns: 16px minmax(56px, auto) 1fr minmax(0, 230px);
  gap: 8px;
  align-items: center;
  min-height: 30px;
  padding-right: 4px;
}
.more {
  display: block;
}
li :deep(.input) {
  min-height: 26px;
  padding-block: 2px;
}
.question-icon {
  color: var(--gold);
}
.problem-icon {
  color: var(--tier-2);
}
</style>
