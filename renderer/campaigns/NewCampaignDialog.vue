<script setup lang="ts">
import { computed, ref } from 'vue'
import { SYSTEMS } from '#shared'
import { invoke } from '../api'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import RequestDialog from './RequestDialog.vue'

const options = SYSTEMS.map(({ id, name }) => ({ value: id, label: name }))
const name = ref('')
const rulesId = ref(options[0]?.value ?? '')
const summary = computed(() => SYSTEMS.find(({ id }) => id === rulesId.value)?.summary)
const requestCreate = () => invoke('createCampaign', name.value, rulesId.value)
</script>

<template>
  <RequestDialog title="New campaign" submit="Create" :width="460" :request="requestCreate">
    <TextField v-model="name" label="Name" name="name" placeholder="The Salt Road" />
    <div class="rules">
      <SelectField v-model="rulesId" label="Rule system" name="rules" :options :hint="summary" />
    </div>
  </RequestDialog>
</template>

<style scoped>
/* Fits the longest summary, so that the dialog does not resize with the selection. */
.rules {
  min-height: 106px;
}
</style>
