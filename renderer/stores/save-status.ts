import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { SaveStatus } from '#shared'
import { invoke, subscribe } from '../api'

export const useSaveStatusStore = defineStore('saveStatus', () => {
  const status = shallowRef<SaveStatus>({ state: 'saved' })
  subscribe('saveStatusChanged', (nextStatus) => (status.value = nextStatus))
  /** A reloaded page has missed earlier status events. */
  const refreshStatus = async () => void (status.value = await invoke('getSaveStatus'))
  return { status, refreshStatus }
})
