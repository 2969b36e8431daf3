<script setup lang="ts">
import { ref } from 'vue'
import FormDialog from '../components/FormDialog.vue'
import TextField from '../ui/TextField.vue'

const text = ref('')
</script>

<template>
  <FormDialog
    title="Add a note to the history"
    submit="Add note"
    :command="() => ({ type: 'addNote', text })"
  >
    <TextField
      v-model="text"
      label="Note"
      name="text"
      hint="For you alone: a recap leaves it out unless you ask."
    />
  </FormDialog>
</template>
