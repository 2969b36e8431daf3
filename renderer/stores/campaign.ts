import { defineStore } from 'pinia'
import { computed, shallowRef, triggerRef } from 'vue'
import {
  type ChangeEvent,
  type Command,
  CampaignState,
  createCampaign,
  type CampaignPayload,
  type DomainError,
  type UndoLabels,
  getWeightUnits,
} from '#shared'
import { invoke, subscribe } from '../api'
import { useToastStore } from './toast'

const createEmptyState = () => new CampaignState(createCampaign('Haversack', 'party'))

/** A replica of the main process's campaign state. Only IPC events update it. */
export const useCampaignStore = defineStore('campaign', () => {
  const id = shallowRef<string>()
  /** Mutated in place. Never return it from a computed: its identity is stable, so dependents would not update. */
  const state = shallowRef(createEmptyState())
  /** Incremented on every load. Unlike `id`, it also changes when a backup is restored. */
  const loadCount = shallowRef(0)
  const lastChange = shallowRef<ChangeEvent>()
  const undoLabels = shallowRef<UndoLabels>({})
  /** The number of commands in flight. */
  const pendingCount = shallowRef(0)
  /** True between a command's `campaignChanged` event and its response. */
  const isAwaitingResponse = shallowRef(false)

  const settings = computed(() => state.value.settings)
  const rules = computed(() => state.value.rules)
  const units = computed<ReturnType<typeof getWeightUnits>>((previousUnits) => {
    const nextUnits = getWeightUnits(state.value)
    return previousUnits?.measure === nextUnits.measure && previousUnits.metric === nextUnits.metric
      ? previousUnits
      : nextUnits
  })

  function loadCampaign(payload: CampaignPayload | null) {
    state.value = payload ? new CampaignState(payload.campaign) : createEmptyState()
    id.value = payload?.campaignId
    loadCount.value++
    lastChange.value = undefined
    undoLabels.value = { undo: payload?.undo, redo: payload?.redo }
  }

  function applyChange(event: ChangeEvent) {
    if (event.campaignId !== id.value) return
    isAwaitingResponse.value = pendingCount.value > 0
    state.value.apply(event.change.edits)
    triggerRef(state)
    lastChange.value = event
    undoLabels.value = { undo: event.undo, redo: event.redo }
  }

  /** Subscribes to campaign events, then loads the current campaign. */
  async function connect() {
    subscribe('campaignOpened', loadCampaign)
    subscribe('campaignChanged', applyChange)
    const payload = await invoke('getCurrentCampaign')
    loadCampaign(payload)
    return payload
  }

  /** Executes `command` and returns its error, if any, for the caller to display. */
  async function sendCommand(command: Command): Promise<DomainError | undefined> {
    pendingCount.value++
    try {
      // The JSON round trip removes Vue's proxies, which structured clone rejects.
      return (await invoke('executeCommand', id.value ?? '', JSON.parse(JSON.stringify(command)))).error
    } finally {
      pendingCount.value--
      isAwaitingResponse.value = false
    }
  }

  /** Executes `command` and shows its error in a toast. Returns true on success. */
  async function runCommand(command: Command): Promise<boolean> {
    const error = await sendCommand(command)
    if (error) useToastStore().showWarning(error.message)
    return !error
  }

  async function stepHistory(direction: 'undo' | 'redo') {
    const { error } = await invoke(direction, id.value ?? '')
    if (error) useToastStore().showWarning(error.message)
  }

  return {
    id,
    loadCount,
    state,
    lastChange,
    undoLabels,
    pendingCount,
    isAwaitingResponse,
    settings,
    rules,
    units,
    connect,
    sendCommand,
    runCommand,
    stepHistory,
  }
})
