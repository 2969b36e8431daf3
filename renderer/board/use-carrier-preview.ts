import { computed } from 'vue'
import { type Encumbrance, findEncumbrance, getEntityName, getTierSeverity } from '#shared'
import { isCarrierPayload } from '../components/carrier-payload'
import { formatLoadAndTier, getCarrierStatus } from '../components/carrier-status'
import { useCampaignStore } from '../stores/campaign'
import { createDropCommand, useDragStore } from '../stores/drag'
import { tryPreviewCommand, usePreviewStore } from '../stores/preview'

interface PreviewOptions {
  getEncumbrance(): Encumbrance
  /** Names the dragged items. Undefined turns the drag text off, for a carrier that is out of sight. */
  getPayloadLabel(): string | undefined
}

/** What a carrier's meter shows while a drag, form or plan is being previewed. */
export function useCarrierPreview({ getEncumbrance, getPayloadLabel }: PreviewOptions) {
  const campaign = useCampaignStore()
  const previewStore = usePreviewStore()
  const drag = useDragStore()
  const holderId = computed(() => getEncumbrance().holder.id)
  const isDropTarget = computed(() => drag.dropTarget?.holderId === holderId.value)
  const dropError = computed(() => (isDropTarget.value ? drag.dropPreview?.error : undefined))

  /** Only ever the outcome of a real command. What a drop elsewhere would do is text, in `dragStatus`. */
  const nextEncumbrance = computed(() => {
    const nextState = previewStore.preview?.nextState
    return nextState && findEncumbrance(nextState, holderId.value)
  })
  const displayedEncumbrance = computed(() => nextEncumbrance.value ?? getEncumbrance())

  /** The result of dropping the payload on this holder, wherever the pointer is. */
  const hypotheticalDrop = computed(
    () => drag.payload && tryPreviewCommand(campaign.state, createDropCommand(drag.payload, holderId.value)),
  )

  function formatSourceStatus(label: string) {
    const { stateWithoutPayload } = drag
    const isLeaving = previewStore.preview && !isDropTarget.value
    const lighter = isLeaving
      ? displayedEncumbrance.value
      : stateWithoutPayload && findEncumbrance(stateWithoutPayload, holderId.value)
    if (!lighter) return undefined
    return isLeaving && getEncumbrance().tier > 0 && lighter.tier === 0
      ? `Back to full speed without ${label}`
      : `Without ${label}: ${formatLoadAndTier(campaign.state, lighter)}`
  }

  const dragStatus = computed(() => {
    const label = drag.payload && getPayloadLabel()
    if (!label) return undefined
    const error = isDropTarget.value ? dropError.value : hypotheticalDrop.value?.error
    if (error) return error.message
    if (isCarrierPayload(drag.payload)) {
      const partyName = getEntityName(campaign.state, getEncumbrance().holder.party ?? '')
      return isDropTarget.value ? `${drag.payload.item.name} joins ${partyName}` : undefined
    }
    if (isDropTarget.value && !displayedEncumbrance.value.realLoad.equals(getEncumbrance().realLoad))
      return undefined
    if (drag.sourceHolderIds.has(holderId.value)) return formatSourceStatus(label)
    const nextState = isDropTarget.value ? undefined : hypotheticalDrop.value?.value?.nextState
    const heavier = nextState && findEncumbrance(nextState, holderId.value)
    return heavier && `With ${label}: ${formatLoadAndTier(campaign.state, heavier)}`
  })

  const currentStatus = computed(() => getCarrierStatus(campaign.state, getEncumbrance()).join('. '))
  const status = computed(() => {
    const nextState = previewStore.preview?.nextState
    return (
      dragStatus.value ??
      (nextState ? getCarrierStatus(nextState, displayedEncumbrance.value).join('. ') : currentStatus.value)
    )
  })
  const severity = computed(() => {
    const { tier, tiers } = displayedEncumbrance.value
    return dropError.value ? 3 : getTierSeverity(tier, tiers.length)
  })

  return { nextEncumbrance, displayedEncumbrance, dropError, dragStatus, currentStatus, status, severity }
}
