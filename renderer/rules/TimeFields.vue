<script setup lang="ts">
import type { RuleFormState } from '#shared'
import CheckField from '../ui/CheckField.vue'
import TextField from '../ui/TextField.vue'

const form = defineModel<RuleFormState['time']>({ required: true })
</script>

<template>
  <section class="stack">
    <h3>Light and travel</h3>
    <div class="fields">
      <TextField v-model="form.torch" label="A torch burns" name="light.torch" placeholder="Not timed" />
      <TextField
        v-model="form.lantern"
        label="A flask of oil burns"
        name="light.lantern"
        placeholder="Not timed"
      />
      <TextField v-model="form.candle" label="A candle burns" name="light.candle" placeholder="Not timed" />
    </div>
    <CheckField v-model="form.realTime" label="Light burns in real time" />
    <TextField
      v-model="form.milesPerSpeed"
      label="Miles a day for each point of speed"
      name="travel.milesPerSpeed"
      placeholder="No rule"
    />
  </section>
</template>
