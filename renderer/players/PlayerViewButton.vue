<script setup lang="ts">
import { Presentation } from '@lucide/vue'
import { useActionStore } from '../stores/action-registry'
import { usePlayersStore } from '../stores/players'

const STATUS_TEXTS = {
  closed: { label: '', title: 'Player view: a window for a TV or a shared screen' },
  live: { label: 'Live', title: 'The player view is showing this campaign' },
  blank: { label: 'Blank', title: 'The player view is blank. Click to show this campaign' },
}

const players = usePlayersStore()
</script>

<template>
  <button
    :class="players.windowStatus === 'closed' ? 'icon-button' : ['button small', players.windowStatus]"
    :aria-label="['Player view', STATUS_TEXTS[players.windowStatus].label].filter(Boolean).join(': ')"
    :title="STATUS_TEXTS[players.windowStatus].title"
    @click="useActionStore().runAction('players.show')"
  >
    <Presentation />{{ STATUS_TEXTS[players.windowStatus].label }}
  </button>
</template>

<style scoped>
.button.live {
  border-color: var(--gold);
  background: var(--gold-wash);
  color: var(--gold);
  font-weight: 600;
}
</style>
