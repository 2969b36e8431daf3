import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { PlayerWindowStatus } from '#shared'
import { invoke, subscribe } from '../api'

export const usePlayersStore = defineStore('players', () => {
  const windowStatus = shallowRef<PlayerWindowStatus>('closed')
  subscribe('playerWindowStatusChanged', (status) => (windowStatus.value = status))
  /** A reloaded page has missed earlier status events. */
  const refreshStatus = async () => void (windowStatus.value = await invoke('getPlayerWindowStatus'))
  /** Whether any view shows the open campaign to the players. */
  const isLive = computed(() => windowStatus.value === 'live')
  return { windowStatus, isLive, refreshStatus }
})
