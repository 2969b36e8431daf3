import { throwDomainError } from '../../util/result'
import type { Holder } from '../../model/schema'
import type { CampaignState } from '../../state/campaign-state'
import { getBodyWeight, getRiders, getDraughtTeam } from '../../rules/encumbrance'
import { toFraction } from '../../util/fractions'
import type { Draft, CommandHandlers } from '../draft'
import { requireCarrier } from './holders'

const getHolderAndRiders = (state: CampaignState, holder: Holder): Holder[] => [
  holder,
  ...getRiders(state, holder.id).flatMap((rider) => getHolderAndRiders(state, rider)),
]

/** Returns `holder` and those that move with it: its riders, its draught team, and a mount with no other rider. */
export function getLinkedHolders(state: CampaignState, holder: Holder): Holder[] {
  const mount = state.get('holders', holder.rides)
  const includesMount = mount?.kind === 'beast' && !mount.draws && getRiders(state, mount.id).length === 1
  return [includesMount ? mount : holder, ...getDraughtTeam(state, holder.id)].flatMap((linked) =>
    getHolderAndRiders(state, linked),
  )
}

function requireCompanion(draft: Draft, holder: Holder, otherId: string): Holder {
  const other = requireCarrier(draft, otherId)
  if (other.party !== holder.party || other.presence !== holder.presence) {
    throwDomainError('apart', `${holder.name} and ${other.name} are not travelling together.`)
  }
  return other
}

/** Rejects a link from `holder` to `target` that would create a cycle of `rides` and `draws`. */
function checkNoCycle(state: CampaignState, holder: Holder, target: Holder) {
  if (target.id === holder.id) throwDomainError('cycle', `${holder.name} cannot carry themself.`)
  for (let link: Holder | undefined = target; link; link = state.get('holders', link.rides ?? link.draws)) {
    if (link.rides === holder.id) throwDomainError('cycle', `${holder.name} is carrying ${link.name}.`)
    if (link.draws === holder.id) throwDomainError('cycle', `${link.name} is drawing ${holder.name}.`)
  }
}

export const travelCommands: CommandHandlers<'setPresence' | 'setMount' | 'setDrawnVehicle'> = {
  setPresence(draft, { holderId, presence }) {
    const storedPresence = presence === 'present' ? undefined : presence
    for (const holder of getLinkedHolders(draft.state, requireCarrier(draft, holderId))) {
      if (!draft.put('holders', { ...holder, presence: storedPresence })) continue
      draft.emit({ type: 'holder', what: storedPresence ?? 'returned', holder: draft.toEntityRef(holder.id) })
    }
  },

  setMount(draft, { holderId, bearerId, bodyWeight }) {
    const rider = requireCarrier(draft, holderId)
    const bearer = bearerId === null ? undefined : requireCompanion(draft, rider, bearerId)
    if (bearer) checkNoCycle(draft.state, rider, bearer)
    const draws = bearer ? undefined : rider.draws
    // An unchanged `bodyWeight` is not stored, so that the rule system's default keeps applying.
    const isWeightChanged =
      bodyWeight !== undefined && !toFraction(bodyWeight).equals(getBodyWeight(draft.state, rider))
    const updatedRider = {
      ...rider,
      rides: bearer?.id,
      draws,
      suspendedLink: undefined,
      bodyWeight: isWeightChanged ? bodyWeight : rider.bodyWeight,
    }
    if (!draft.put('holders', updatedRider)) return
    const other = bearer && draft.toEntityRef(bearer.id)
    draft.emit({
      type: 'holder',
      what: bearer ? 'rides' : 'dismounted',
      holder: draft.toEntityRef(holderId),
      other,
    })
  },

  setDrawnVehicle(draft, { holderId, vehicleId }) {
    const holder = requireCarrier(draft, holderId)
    const vehicle = vehicleId === null ? undefined : requireCompanion(draft, holder, vehicleId)
    if (vehicle && vehicle.kind !== 'vehicle')
      throwDomainError('notVehicle', `${vehicle.name} is not a vehicle.`)
    if (vehicle && holder.kind === 'vehicle') throwDomainError('vehicle', 'A vehicle cannot draw another.')
    if (vehicle) checkNoCycle(draft.state, holder, vehicle)
    const rides = vehicle ? undefined : holder.rides
    if (!draft.put('holders', { ...holder, draws: vehicle?.id, rides, suspendedLink: undefined })) return
    const other = vehicle && draft.toEntityRef(vehicle.id)
    draft.emit({
      type: 'holder',
      what: vehicle ? 'hitched' : 'unhitched',
      holder: draft.toEntityRef(holderId),
      other,
    })
  },
}
