import { defineStore } from 'pinia'
import { computed, type ComputedRef, onScopeDispose, shallowRef } from 'vue'
import type { CampaignState, Command, CommandPreview, Result } from '#shared'
import { useCampaignStore } from './campaign'

type PreviewResult = Result<CommandPreview> | undefined

const engine = shallowRef<typeof import('./preview-engine')>()

export async function loadPreviewEngine() {
  engine.value ??= await import('./preview-engine')
}

/**
 * `previewCommand` for modules in the first-paint bundle. Returns undefined until the engine has loaded;
 * a computed that calls it is re-evaluated then.
 */
export function tryPreviewCommand(state: CampaignState, command: Command): PreviewResult {
  if (!engine.value) void loadPreviewEngine()
  return engine.value?.previewCommand(state, command)
}

/** The change that the meters preview. It comes from the last of `sources` that returns a result. */
export const usePreviewStore = defineStore('preview', () => {
  const campaign = useCampaignStore()
  const sources = shallowRef<(() => PreviewResult)[]>([])
  // While `isAwaitingResponse`, the state already includes the change, and a preview would apply it twice.
  const preview = computed(() =>
    campaign.isAwaitingResponse ? undefined : sources.value.findLast((getResult) => getResult())?.()?.value,
  )
  return { sources, preview }
})

/** Previews the command from `getCommand` on every meter until the calling scope is disposed. */
export function usePreview(getCommand: () => Command | undefined): ComputedRef<PreviewResult> {
  const campaign = useCampaignStore()
  const previewStore = usePreviewStore()
  const result = computed(() => {
    const command = getCommand()
    return command && tryPreviewCommand(campaign.state, command)
  })
  const getResult = () => result.value
  previewStore.sources = [...previewStore.sources, getResult]
  onScopeDispose(() => (previewStore.sources = previewStore.sources.filter((other) => other !== getResult)))
  return result
}
