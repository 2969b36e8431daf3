import { type Remote, wrap } from 'comlink'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import type { Campaign } from '#shared'
import { useCampaignStore } from '../stores/campaign'
import type { PlannerWorkerApi } from './planner.worker'

function startWorker() {
  const worker = new Worker(new URL('./planner.worker.ts', import.meta.url), { type: 'module' })
  return { worker, api: wrap<PlannerWorkerApi>(worker) }
}

/**
 * Calls `compute` when the request or the campaign changes, until the caller's scope is disposed. While there is
 * no request, the last result is kept.
 */
export function usePlannerWorker<Request, Response>(
  getRequest: () => Request | undefined,
  compute: (api: Remote<PlannerWorkerApi>, campaign: Campaign, request: Request) => Promise<Response>,
) {
  const campaign = useCampaignStore()
  const request = computed(getRequest)
  const result = shallowRef<Response>()
  const errorMessage = shallowRef<string>()
  /** While true, `result` is stale: it is displayed, but neither previewed nor applied. */
  const isComputing = shallowRef(false)
  let activeWorker = startWorker()

  async function recomputeResult() {
    if (request.value === undefined) return
    // The search is synchronous, so it can be cancelled only by terminating its worker.
    if (isComputing.value) {
      activeWorker.worker.terminate()
      activeWorker = startWorker()
    }
    const requestWorker = activeWorker
    isComputing.value = true
    const response = await compute(requestWorker.api, campaign.state.toCampaign(0), request.value).catch(
      (error: Error) => error,
    )
    if (requestWorker !== activeWorker) return
    result.value = response instanceof Error ? undefined : response
    errorMessage.value = response instanceof Error ? response.message : undefined
    isComputing.value = false
  }

  watch([request, () => campaign.lastChange], recomputeResult, { immediate: true })
  onScopeDispose(() => activeWorker.worker.terminate())
  return { result, errorMessage, isComputing }
}
