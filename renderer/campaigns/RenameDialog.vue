<script setup lang="ts">
import { ref } from 'vue'
import { invoke } from '../api'
import TextField from '../ui/TextField.vue'
import RequestDialog from './RequestDialog.vue'

const props = defineProps<{ id: string; name: string; onRenamed?: () => unknown }>()
const nameInput = ref(props.name)
const requestRename = () => invoke('renameCampaign', props.id, nameInput.value)
</script>

<template>
  <RequestDialog title="Rename campaign" submit="Rename" :request="requestRename" @done="onRenamed?.()">
    <TextField v-model="nameInput" label="Name" name="name" />
  </RequestDialog>
</template>
