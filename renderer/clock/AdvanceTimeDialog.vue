<script setup lang="ts">
import { ref } from 'vue'
import { type Command, parseDuration } from '#shared'
import FormDialog from '../components/FormDialog.vue'
import { unwrapField } from '../ui/form'
import TextField from '../ui/TextField.vue'

const duration = ref('1 h')
const buildCommand = (): Command => ({
  type: 'advanceTime',
  seconds: unwrapField('seconds', parseDuration(duration.value)),
})
</script>

<template>
  <FormDialog title="Advance time" submit="Advance" :command="buildCommand" show-preview>
    <TextField
      v-model="duration"
      label="Time"
      name="seconds"
      hint="Such as 3 turns, 20 min or 8 h. After 24 hours, the day ends."
      autofocus
    />
  </FormDialog>
</template>
