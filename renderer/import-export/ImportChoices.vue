<script setup lang="ts">
import { computed } from 'vue'
import {
  capitalizeFirst,
  CATALOGUE_TARGET,
  HOLDER_KINDS,
  getSortedHolders,
  type ImportChoices,
  type ImportPreview,
  formatList,
  getNewHolderOption,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import CheckField from '../ui/CheckField.vue'
import { toOption } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const { preview, choices, removedItems } = defineProps<{
  preview: ImportPreview
  choices: ImportChoices
  removedItems: string[]
}>()
const emit = defineEmits<{ choose: [ImportChoices]; answer: [key: string, value: string] }>()
const campaign = useCampaignStore()

const MAX_LISTED_ITEMS = 8
const holders = computed(() => getSortedHolders(campaign.state))
const targetOptions = computed(() =>
  preview.character
    ? [
        { value: getNewHolderOption('character'), label: 'Add as a new character' },
        ...holders.value
          .filter(({ kind }) => kind === 'character')
          .map(({ id, name }) => ({ value: id, label: `Update ${name}` })),
      ]
    : [...holders.value.map(toOption), { value: CATALOGUE_TARGET, label: 'The catalogue' }],
)
const holderOptions = computed(() => [
  ...HOLDER_KINDS.map(getNewHolderOption).map((value) => ({ value, label: capitalizeFirst(value) })),
  ...holders.value.map(toOption),
])
const headerOptions = computed(() => [
  { value: -1, label: 'None' },
  ...(preview.table?.headerCandidates ?? []).map(({ index, text }) => ({
    value: index,
    label: `Row ${index + 1}: ${text}`,
  })),
])
const removedItemsText = computed(() => {
  const remainingCount = removedItems.length - MAX_LISTED_ITEMS
  return formatList(
    remainingCount > 1
      ? [...removedItems.slice(0, MAX_LISTED_ITEMS), `${remainingCount} more`]
      : removedItems,
  )
})

// The header, columns and answers are specific to one sheet, so reset them.
const selectSheet = (sheet: number) =>
  emit('choose', { sheet, headerIndex: undefined, columns: undefined, answers: {} })
</script>

<template>
  <div class="choices">
    <div v-if="preview.character" class="character">
      <h3 class="clipped">{{ preview.character.name }}</h3>
      <p class="muted">{{ preview.character.details.join(' · ') }}</p>
    </div>
    <template v-if="preview.table">
      <SelectField
        v-if="preview.table.sheetNames.length > 1"
        label="Sheet"
        :model-value="preview.table.index"
        :options="preview.table.sheetNames.map((label, value) => ({ value, label }))"
        @update:model-value="selectSheet"
      />
      <SelectField
        label="Header"
        :model-value="preview.table.mapping.headerIndex"
        :options="headerOptions"
        @update:model-value="emit('choose', { headerIndex: $event, columns: undefined })"
      />
    </template>
    <SelectField
      :label="
        preview.character
          ? 'Import as'
          : preview.holderAssignments.length > 0
            ? 'Rows with no holder'
            : 'Import into'
      "
      :model-value="preview.to"
      :options="targetOptions"
      @update:model-value="emit('choose', { to: $event })"
    />
    <SelectField
      v-for="{ key, name, selected } in preview.holderAssignments"
      :key
      :label="`“${name}” is`"
      :model-value="selected"
      :options="holderOptions"
      @update:model-value="emit('answer', key, $event)"
    />
  </div>
  <div v-if="removedItemsText" class="removed-items">
    <p>Not in the file, so no longer carried: {{ removedItemsText }}.</p>
    <CheckField
      label="Put these in the loot pile"
      :model-value="choices.restToLoot ?? false"
      @update:model-value="emit('choose', { restToLoot: $event })"
    />
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 6px 12px;
  align-items: end;
  max-height: 112px;
  overflow: auto;
}
.choices > * {
  width: 150px;
}
.choices :deep(label) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.character {
  flex: 1;
}
.character + * {
  width: 220px;
}
h3 {
  font-size: 16px;
}
.removed-items {
  display: grid;
  gap: 4px;
}
</style>
