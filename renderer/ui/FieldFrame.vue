<script setup lang="ts">
import { useField } from './form'

const { name } = defineProps<{ label: string; name?: string; hint?: string; hideLabel?: boolean }>()
const { id, error } = useField(name)
</script>

<template>
  <div class="field">
    <label :for="id" :class="hideLabel ? 'for-screen-readers' : 'muted small'">{{ label }}</label>
    <slot
      :control="{
        id,
        'aria-invalid': Boolean(error),
        'aria-describedby': error || hint ? `${id}-note` : undefined,
      }"
    />
    <p v-if="error" :id="`${id}-note`" class="error-text small" role="alert">{{ error }}</p>
    <p v-else-if="hint" :id="`${id}-note`" class="muted small">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field {
  position: relative;
  display: grid;
  gap: 3px;
  min-width: 0;
}
label {
  font-weight: 500;
}
</style>
