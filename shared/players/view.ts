import type { Holder, Party } from '../model/schema'
import { formatCoinsByOwner } from '../coins/coin-groups'
import { formatRoundedValue } from '../coins/denominations'
import { getPartyWealth } from '../coins/purses'
import { omitEmptyFields } from '../util/patch'
import type { CampaignState } from '../state/campaign-state'
import { isWatcher, getPartyMembers, getEntityName } from '../state/queries'
import { getMeterScale } from '../rules/meter-scale'
import { isZero } from '../util/fractions'
import { getPartyEncumbrance } from '../rules/party-encumbrance'
import {
  formatTierPenalties,
  formatSpeed,
  formatLoad,
  type FormattedLoad,
  getTierSeverity,
} from '../rules/format-encumbrance'
import { type LoadState, findEncumbrance, getTravelSpeed } from '../rules/encumbrance'
import { getCarriedWeight, getContentTotals } from '../rules/totals'
import { formatWeightWithUnit, getUnitName, getWeightUnits } from '../rules/units'
import { buildItemViews, type ItemView } from './item-view'
import { redactForPlayers } from './redaction'
import { omitSecretEffects } from './secret-effects'

export interface LoadView extends FormattedLoad {
  /** From 0 (unencumbered) to 3 (the highest tier). */
  severity: number
  /** The meter positions of the load, the real load and each threshold, from 0 to 1. */
  loadRatio: number
  realLoadRatio: number
  thresholdRatios: number[]
  /** The used and total slot counts; defined only if neither exceeds `MAX_DRAWN_SLOTS`. */
  slots?: { used: number; total: number }
}

export interface HolderView {
  id: string
  name: string
  title?: string
  kind: Holder['kind']
  presence?: Holder['presence']
  /** The load including hidden items; undefined for a stash. */
  gauge?: LoadView
  /** The formatted penalties of the current tier. */
  effects: string[]
  speed?: string
  /** The name of the mount or vehicle that it rides. */
  rides?: string
  watching?: boolean
  /** The weight of the visible items, with the unit. */
  weight: string
  /** The value of the visible items, including coins. */
  totalValue: string
  /** The coins at any depth ("42 gp; 7 sp (the party’s)"); undefined if there are none. */
  coins?: string
  items: ItemView[]
  /** The number of stacks beyond `maxStacks`, which are included in totals but not in `items`. */
  omittedCount: number
  putAway?: boolean
  /** Defined only if secrets are included. */
  secrets?: { hidden: boolean; effectNames: string[] }
}

export interface PartyView {
  id: string
  name: string
  /** Defined only if the rule system sets `partyGauge`. */
  gauge?: LoadView
  /** `slowest` is undefined if all members have the same speed. */
  pace?: { speed: string; slowest?: string }
  wealth: string
  members: HolderView[]
}

export interface PlayerView {
  name: string
  rules: string
  day: number
  /** "Enc", "lb". */
  unit: string
  parties: PartyView[]
  stashes: HolderView[]
}

interface PlayerViewOptions {
  secrets?: boolean
  maxStacks?: number
  /** See `redactForPlayers`. */
  chosenIds?: readonly string[]
}

/** Loads are computed from `fullState`; item lists and totals from `visibleState`. */
interface ViewContext {
  fullState: CampaignState
  visibleState: CampaignState
  secrets: boolean
  maxStacks: number
}

const MAX_DRAWN_SLOTS = 40

function buildLoadView(loadState: LoadState, state: CampaignState): LoadView {
  const meterMax = getMeterScale(loadState, loadState.realLoad.valueOf())
  const toMeterRatio = (load: LoadState['load']) =>
    isZero(load) ? 0 : Math.min(1, load.valueOf() / meterMax)
  const slots = { used: loadState.realLoad.ceil().valueOf(), total: loadState.capacity.ceil().valueOf() }
  const shouldDrawSlots =
    state.rules.measure === 'slots' && Math.max(slots.used, slots.total) <= MAX_DRAWN_SLOTS
  return {
    ...formatLoad(loadState, getWeightUnits(state)),
    severity: getTierSeverity(loadState.tier, loadState.tiers.length),
    loadRatio: toMeterRatio(loadState.load),
    realLoadRatio: toMeterRatio(loadState.realLoad),
    thresholdRatios: loadState.thresholds
      .filter((threshold) => threshold.valueOf() <= meterMax)
      .map(toMeterRatio),
    ...(shouldDrawSlots && { slots }),
  }
}

/** Effect names ("Curse of the lead ring") are GM-only: players see only the resulting load. */
function getHolderSecrets(fullState: CampaignState, { id, party, kind, hidden }: Holder) {
  const enchantments = fullState
    .getSorted('effects')
    .filter(({ off, target }) => !off && (target === id || (target === party && kind === 'character')))
  return { hidden: hidden === true, effectNames: enchantments.map(({ name }) => name) }
}

function buildHolderView(
  { fullState, visibleState, secrets, maxStacks }: ViewContext,
  holder: Holder,
): HolderView {
  const { id, name, title, kind, presence, putAway } = holder
  const encumbrance = findEncumbrance(fullState, id)
  const totals = getContentTotals(visibleState, id)
  return omitEmptyFields({
    id,
    name,
    title,
    kind,
    presence,
    putAway,
    gauge: encumbrance && buildLoadView(encumbrance, fullState),
    effects: encumbrance ? formatTierPenalties(encumbrance, fullState.rules) : [],
    speed: encumbrance && formatSpeed(getTravelSpeed(fullState, holder), fullState.rules),
    rides: holder.rides && getEntityName(visibleState, holder.rides),
    watching: isWatcher(fullState, holder) || undefined,
    weight: formatWeightWithUnit(getCarriedWeight(visibleState, id), getWeightUnits(visibleState)),
    totalValue: formatRoundedValue(totals.value, visibleState.settings.coins),
    coins: formatCoinsByOwner(visibleState, id, totals.coinStacks),
    items: buildItemViews(visibleState, id, { includeSecrets: secrets, remainingStacks: maxStacks }),
    omittedCount: Math.max(0, totals.stackCount - totals.coinStacks.length - maxStacks),
    secrets: secrets ? getHolderSecrets(fullState, holder) : undefined,
  })
}

function buildPartyView(context: ViewContext, { id, name }: Party): PartyView {
  const { fullState, visibleState } = context
  const { total, pace } = getPartyEncumbrance(fullState, id)
  return omitEmptyFields({
    id,
    name,
    gauge: fullState.rules.partyGauge ? buildLoadView(total, fullState) : undefined,
    pace:
      pace &&
      omitEmptyFields({
        speed: formatSpeed(pace.speed, fullState.rules),
        slowest: pace.isUniform ? undefined : getEntityName(visibleState, pace.slowest.holder.id),
      }),
    wealth: formatRoundedValue(getPartyWealth(visibleState, id), visibleState.settings.coins),
    members: getPartyMembers(visibleState, id).map((member) => buildHolderView(context, member)),
  })
}

/**
 * Builds the data for every player-facing output. Fields are allow-listed here and in `item-view.ts`, so a
 * new model field is private by default. With `secrets`, nothing is redacted.
 */
export function buildPlayerView(
  state: CampaignState,
  { secrets = false, maxStacks = Infinity, chosenIds }: PlayerViewOptions = {},
): PlayerView {
  const visibleState = secrets ? state : redactForPlayers(state, chosenIds)
  const context = { fullState: secrets ? state : omitSecretEffects(state), visibleState, secrets, maxStacks }
  return {
    name: state.settings.name,
    rules: state.rules.name,
    day: state.settings.day,
    unit: getUnitName(getWeightUnits(state)),
    parties: state.getSorted('parties').map((party) => buildPartyView(context, party)),
    stashes: visibleState
      .getSorted('holders')
      .filter(({ kind }) => kind === 'stash')
      .map((stash) => buildHolderView(context, stash)),
  }
}

/** Removes parties without members, and stashes that are empty or put away. */
export const filterActiveHolders = ({ parties, stashes }: PlayerView) => ({
  parties: parties.filter(({ members }) => members.length > 0),
  stashes: stashes.filter(({ putAway, items, coins }) => !putAway && (items.length > 0 || coins)),
})
