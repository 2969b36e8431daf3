<script setup lang="ts">
import FieldFrame from './FieldFrame.vue'

defineOptions({ inheritAttrs: false })
/** Displays the error whose `field` equals `name`. Numeric fields use it too, so that "1½" can be entered. */
defineProps<{ label: string; name?: string; hint?: string; hideLabel?: boolean; multiline?: boolean }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <FieldFrame v-slot="{ control }" :label :name :hint :hide-label>
    <textarea v-if="multiline" v-model="text" class="input" v-bind="{ ...control, ...$attrs }" />
    <input v-else v-model="text" class="input" v-bind="{ ...control, ...$attrs }" />
  </FieldFrame>
</template>
