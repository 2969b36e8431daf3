import { computed } from 'vue'
import type { PlanRequest } from '#shared'
import { usePlannerWorker } from './use-planner-worker'

export function usePlans(getRequest: () => PlanRequest) {
  const { result, ...status } = usePlannerWorker(getRequest, (api, campaign, request) =>
    api.computePlans(campaign, request),
  )
  return { plans: computed(() => result.value ?? []), ...status }
}
