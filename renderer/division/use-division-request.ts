import { computed, reactive } from 'vue'
import {
  type Amount,
  captureResult,
  type DivisionRequest,
  getAccountName,
  getDefaultMembers,
  getPartyCharacters,
  type ItemDecision,
  throwDomainError,
} from '#shared'
import { createNumberField, priceField } from '../components/field-codecs'
import { useCampaignStore } from '../stores/campaign'

const shareField = createNumberField()

/** Holds the GM's choices for one division, and parses them into a request. */
export function useDivisionRequest(partyId: string, sources?: string[]) {
  const campaign = useCampaignStore()
  const form = reactive({
    shareTexts: {} as Record<string, string>,
    valueTexts: {} as Record<string, string>,
    takesPart: {} as Record<string, boolean>,
    paysIn: {} as Record<string, boolean>,
    decisions: {} as Record<string, ItemDecision>,
    useSaleValues: false,
    excludeClaims: false,
    settleDebts: false,
    awardXp: true,
  })

  /** Every character of the party, then the fund. */
  const members = computed(() => {
    const { state } = campaign
    const defaultIds = getDefaultMembers(state, partyId).map(({ id }) => id)
    const fund = { id: partyId, share: state.get('parties', partyId)?.share ?? 0 }
    return [...getPartyCharacters(state, partyId), fund].map(({ id, share = 1 }) => ({
      id,
      name: getAccountName(state, id),
      shareText: form.shareTexts[id] ?? shareField.format(share),
      takesPart: form.takesPart[id] ?? defaultIds.includes(id),
    }))
  })

  function parseRequest(): DivisionRequest {
    const shares = members.value
      .filter(({ takesPart }) => takesPart)
      .map(({ id, shareText }) => ({
        id,
        share: shareField.parse(id, shareText) ?? 0,
        paysIn: form.paysIn[id] || undefined,
      }))
    if (shares.every(({ share }) => share === 0)) throwDomainError('nobody', 'Give someone a share.')
    const agreedValues: Record<string, Amount> = {}
    for (const [id, text] of Object.entries(form.valueTexts)) {
      const value = priceField.parse(id, text)
      if (value !== undefined) agreedValues[id] = value
    }
    const { decisions, useSaleValues, excludeClaims, settleDebts, awardXp } = form
    // A reactive proxy cannot be posted to a worker.
    const plainDecisions = JSON.parse(JSON.stringify(decisions)) as typeof decisions
    return {
      partyId,
      sources,
      members: shares,
      agreedValues,
      decisions: plainDecisions,
      useSaleValues,
      excludeClaims,
      settleDebts,
      awardXp,
    }
  }

  return { form, members, request: computed(() => captureResult(parseRequest)) }
}
