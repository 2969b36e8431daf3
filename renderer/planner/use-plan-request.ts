import { computed, shallowRef, watch } from 'vue'
import {
  getPlanCarriers,
  formatCount,
  getRootHolder,
  type PlanStep,
  formatList,
  getPartyMembers,
  getEntityName,
  type PlanJob,
  type PlanRequest,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useOverlayStore } from '../stores/overlays'
import { useSelectionStore } from '../stores/selection'
import type { MenuItem } from '../ui/menu'
import { hasMark, PLAN_MARK_OPTIONS, toggleMark } from './marks'

/** The reactive `PlanRequest`, and the menus that edit it. */
export function usePlanRequest(initialJob: PlanJob) {
  const campaign = useCampaignStore()
  const selection = useSelectionStore()
  const { openMenu, openDialog } = useOverlayStore()

  const job = shallowRef(initialJob.job)
  const sources = initialJob.job === 'share' ? initialJob.sources : [campaign.settings.loot]
  const runnerId = shallowRef(initialJob.job === 'flee' ? initialJob.holderId : undefined)
  const excludedHolderIds = shallowRef<string[]>([])
  const overrides = shallowRef<Record<string, string | null>>({})
  const partyId = computed(() => selection.party.id)
  const members = computed(() => getPartyMembers(campaign.state, partyId.value))
  const holderId = computed(() => {
    const runner = campaign.state.get('holders', runnerId.value)
    return runner?.party === partyId.value ? runner.id : undefined
  })
  watch([job, holderId, partyId], () => (overrides.value = {}), { flush: 'sync' })

  const request = computed((): PlanRequest => {
    const commonFields = {
      partyId: partyId.value,
      excludedHolderIds: excludedHolderIds.value,
      overrides: overrides.value,
    }
    if (job.value === 'share') return { ...commonFields, job: 'share', sources }
    if (job.value === 'rebalance') return { ...commonFields, job: 'rebalance' }
    const excludedIds = excludedHolderIds.value.filter((id) => id !== holderId.value)
    return { ...commonFields, job: 'flee', holderId: holderId.value, excludedHolderIds: excludedIds }
  })
  const availableCarriers = computed(() => getPlanCarriers(campaign.state, request.value))
  const isIncluded = (id: string) => !request.value.excludedHolderIds?.includes(id)

  const subtitle = computed(() => {
    if (job.value === 'rebalance') return 'The best pace with nothing dropped'
    if (job.value === 'flee') return 'Essentials and magic are dropped last'
    const [firstSourceId = ''] = sources
    if (campaign.state.get('holders', firstSourceId))
      return `From ${getEntityName(campaign.state, firstSourceId)}`
    return formatCount(sources.length, 'selected stack')
  })

  /** Undefined if there is at most one carrier. */
  const carriersLabel = computed(() => {
    const excludedNames = availableCarriers.value.filter(({ id }) => !isIncluded(id)).map(({ name }) => name)
    if (excludedNames.length > 0) return `Without ${formatList(excludedNames)}`
    return availableCarriers.value.length > 1 ? 'All carriers' : undefined
  })

  function openCarrierMenu(event: MouseEvent) {
    const toggleExclusion = (id: string) =>
      isIncluded(id)
        ? [...excludedHolderIds.value, id]
        : excludedHolderIds.value.filter((other) => other !== id)
    const items = availableCarriers.value
      .filter(({ id }) => job.value !== 'flee' || id !== holderId.value)
      .map(({ id, name }) => ({
        label: name,
        checked: isIncluded(id),
        run: () => (excludedHolderIds.value = toggleExclusion(id)),
      }))
    openMenu('Carriers', items, event)
  }

  function openRunnerMenu(event: MouseEvent) {
    const items = [{ id: undefined, name: 'Everyone' }, ...members.value].map(({ id, name }) => ({
      label: name,
      checked: id === holderId.value,
      run: () => (runnerId.value = id),
    }))
    openMenu('Who runs', items, event)
  }

  function openStepMenu({ itemId }: PlanStep, anchor: Element) {
    const item = campaign.state.get('items', itemId)
    if (!item) return
    const { [itemId]: currentOverride, ...otherOverrides } = overrides.value
    const createOverrideItem = (label: string, targetId: string | null): MenuItem => ({
      label,
      group: 'location',
      checked: currentOverride === targetId,
      run: () =>
        (overrides.value =
          currentOverride === targetId ? otherOverrides : { ...otherOverrides, [itemId]: targetId }),
    })
    const quantityWord = item.quantity > 1 ? 'all' : 'it'
    const carrierId = getRootHolder(campaign.state, itemId).id
    const items = [
      ...availableCarriers.value
        .filter(({ id }) => isIncluded(id))
        .map(({ id, name }) =>
          createOverrideItem(`${name} ${id === carrierId ? 'keeps' : 'takes'} ${quantityWord}`, id),
        ),
      ...(job.value === 'rebalance'
        ? []
        : [createOverrideItem(`${job.value === 'share' ? 'Leave' : 'Drop'} ${quantityWord}`, null)]),
      ...(item.coin || job.value === 'rebalance'
        ? []
        : [
            {
              label: 'Set a price…',
              group: 'price',
              run: () => openDialog(() => import('./PriceDialog.vue'), { item }),
            },
          ]),
      ...PLAN_MARK_OPTIONS.filter(({ mark }) => mark !== 'pinned' || job.value !== 'share').map(
        ({ mark, label }) => ({
          label,
          group: 'mark',
          checked: hasMark([item], mark),
          run: () => toggleMark([item], mark),
        }),
      ),
    ]
    openMenu(item.name, items, anchor)
  }

  return {
    job,
    request,
    subtitle,
    members,
    carriersLabel,
    overrides,
    openRunnerMenu,
    openCarrierMenu,
    openStepMenu,
  }
}
