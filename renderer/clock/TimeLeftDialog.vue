<script setup lang="ts">
import { ref } from 'vue'
import { type Command, formatDuration, getTimeRules, type Item, parseDuration } from '#shared'
import FormDialog from '../components/FormDialog.vue'
import { useCampaignStore } from '../stores/campaign'
import { useClockStore } from '../stores/clock'
import { unwrapField } from '../ui/form'
import TextField from '../ui/TextField.vue'

const { item } = defineProps<{ item: Item }>()
const clock = useClockStore()
const getPendingSeconds = () => (item.flame?.lit ? clock.pendingSeconds : 0)
const { inTurns } = getTimeRules(useCampaignStore().rules).light
const duration = ref(formatDuration(Math.max(1, (item.flame?.left ?? 0) - getPendingSeconds()), inTurns))
const buildCommand = (): Command => ({
  type: 'setTimeLeft',
  itemId: item.id,
  seconds: unwrapField('seconds', parseDuration(duration.value)) + getPendingSeconds(),
})
</script>

<template>
  <FormDialog :title="item.name" submit="Save" :command="buildCommand">
    <TextField
      v-model="duration"
      label="Time left"
      name="seconds"
      hint="Such as 3 turns or 20 min."
      autofocus
    />
  </FormDialog>
</template>
