<script setup lang="ts" generic="Value">
import FieldFrame from './FieldFrame.vue'

defineProps<{
  label: string
  options: readonly { value: Value; label: string }[]
  name?: string
  hint?: string
  hideLabel?: boolean
}>()
const selectedValue = defineModel<Value>({ required: true })
</script>

<template>
  <FieldFrame v-slot="{ control }" :label :name :hint :hide-label>
    <select v-model="selectedValue" class="input" v-bind="control">
      <option v-for="(option, index) in options" :key="index" :value="option.value">
        {{ option.label }}
      </option>
    </select>
  </FieldFrame>
</template>
