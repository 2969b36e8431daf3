<script setup lang="ts">
import './rows.css'

defineProps<{ versions: { label: string; name: string; details: string }[] }>()
</script>

<template>
  <ul class="campaign-rows" aria-label="Versions">
    <li v-for="{ label, name, details } in versions" :key="label">
      <p class="summary">
        <strong>
          <span class="clipped">{{ name }}</span>
          <span class="chip">{{ label }}</span>
        </strong>
        <span class="muted small">{{ details }}</span>
      </p>
    </li>
  </ul>
</template>
