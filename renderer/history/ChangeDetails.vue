<script setup lang="ts">
import { computed } from 'vue'
import { type CampaignEvent, formatFullClauses } from '#shared'

const { events } = defineProps<{ events: CampaignEvent[] }>()
const clauses = computed(() => formatFullClauses(events))
</script>

<template>
  <ul>
    <li v-for="(clause, index) in clauses" :key="index">{{ clause }}</li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 4px;
  margin: 0;
  padding-left: 20px;
  overflow-wrap: anywhere;
}
</style>
