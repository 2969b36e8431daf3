import { throwDomainError } from '../../util/result'
import { CONTAINER_ONLY_FIELDS } from '../../model/invariants'
import type { ItemFields } from '../../model/schema'
import { getCoinItemFields } from '../../coins/denominations'
import type { CampaignState } from '../../state/campaign-state'
import { isContainer, isValidOwner } from '../../state/queries'
import { parseDice } from '../../util/dice'
import { omitEmptyFields } from '../../util/patch'

const WITHOUT_CONTAINER_FIELDS: Partial<ItemFields> = Object.fromEntries(
  CONTAINER_ONLY_FIELDS.map((field) => [field, undefined]),
)
const WITHOUT_CONSUMABLE_FIELDS = { supply: undefined, charges: undefined }

/** An item can be worn or wielded only when its parent is a holder, not a container. */
export const canEquipAt = (state: CampaignState, locationId: string) =>
  state.get('holders', locationId) !== undefined

export const normalizeTag = (tag: string) => tag.trim().toLowerCase()

/** Returns the canonical stored form of `fields`. Throws a domain error if they are inconsistent. */
export function normalizeItemFields(state: CampaignState, fields: ItemFields): ItemFields {
  const { owner, notes, gmNotes, hidden, plan, charges } = fields
  const tags = fields.tags?.length ? [...new Set(fields.tags.map(normalizeTag))].sort() : undefined
  if (owner && !isValidOwner(state, owner))
    throwDomainError('owner', 'Only a character or a party can own things.', { field: 'owner' })

  if (fields.category === 'coin' || fields.coin) {
    const coin = state.settings.coins.find(({ id }) => id === fields.coin)
    if (!coin)
      throwDomainError('coin', `${fields.name} is not one of this campaign’s coins.`, { field: 'category' })
    return omitEmptyFields({ ...getCoinItemFields(coin), owner, notes, gmNotes, hidden, plan, tags })
  }
  if (charges && charges.left > charges.max) {
    throwDomainError('charges', `It holds at most ${charges.max} charges.`, { field: 'charges' })
  }
  const recharge = charges?.dawn && charges.recharge?.trim()
  const rechargeError = recharge && parseDice(recharge).error
  if (rechargeError) throwDomainError('charges', rechargeError.message, { field: 'recharge' })
  if (fields.effect?.operation === 'atLeast' && fields.effect.on !== 'score')
    throwDomainError('invalid', 'Only a score can be raised to a minimum.', { field: 'effect' })
  return omitEmptyFields({
    ...fields,
    name: fields.name.trim(),
    tags,
    per: fields.per === 1 && fields.weight !== undefined ? undefined : fields.per,
    charges: charges && omitEmptyFields({ ...charges, recharge: recharge || undefined }),
    attuned: fields.attunement && fields.attuned,
    effect: fields.effect && omitEmptyFields(fields.effect),
    ...(isContainer(fields) ? WITHOUT_CONSUMABLE_FIELDS : WITHOUT_CONTAINER_FIELDS),
  })
}
