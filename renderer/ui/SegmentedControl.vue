<script setup lang="ts" generic="Value">
import { useId } from 'vue'

defineProps<{ label: string; options: readonly { value: Value; label: string }[] }>()
const selectedValue = defineModel<Value>({ required: true })
const name = useId()
</script>

<template>
  <div role="radiogroup" :aria-label="label" class="segments">
    <label v-for="(option, index) in options" :key="index">
      <input v-model="selectedValue" class="covering-input" type="radio" :name :value="option.value" />
      {{ option.label }}
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: flex;
  padding: 2px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--well);
}
label {
  position: relative;
  flex: 1;
  padding: 4px 10px;
  border-radius: 6px;
  color: var(--muted);
  text-align: center;
  white-space: nowrap;
}
label:has(:checked) {
  background: var(--gold-wash);
  color: var(--gold);
  font-weight: 600;
}
label:has(:focus-visible) {
  outline: 2px solid var(--gold);
}
</style>
