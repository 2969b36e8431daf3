<script setup lang="ts">
import type { RuleSection } from '#shared'

defineProps<{ title: string; introduction?: string; sections: readonly RuleSection[] }>()
</script>

<template>
  <section>
    <h3>{{ title }}</h3>
    <p v-if="introduction" class="muted">{{ introduction }}</p>
    <dl>
      <div v-for="({ topic, text }, index) in sections" :key="index">
        <dt>{{ topic }}</dt>
        <dd>{{ text }}</dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
dl {
  margin: 8px 0 0;
}
dl > div {
  display: grid;
  grid-template-columns: minmax(90px, 23%) minmax(0, 1fr);
  gap: 16px;
  padding: 8px 0;
  border-top: 1px solid var(--line);
  line-height: 1.55;
}
dt {
  font-weight: 600;
}
dd {
  margin: 0;
}
</style>
