import type { RuleSystem } from '../model/rule-schema'
import type { Item, ItemFields } from '../model/schema'
import type { CampaignState } from '../state/campaign-state'
import {
  getContainerChain,
  getDescendants,
  getPartyMembers,
  getRootHolder,
  isContainer,
  isPresent,
} from '../state/queries'
import { getTimeRules, getTimestamp } from './clock'
import { type ContentTotals, getContentTotals } from './totals'

// Light sources are recognised by name, so that stored, imported and new items need no field and still merge.
const KIND_PATTERNS = [
  ['torch', /(?<!cutting |welding |blow )\b(torch(es)?|flares?)$/],
  ['lantern', /\b(lantern|lamp)s?$/],
  ['candle', /\bcandles?$/],
] as const
const OIL_PATTERN = /^((flask|pint|bottle|vial)s? of )?((lamp|lantern) )?oils?( (flask|can|pint)s?)?$/

/** Lower-cases `name` and removes its qualifier: "Lantern, hooded" and "Oil (flask)". */
const getBaseName = (name: string) =>
  name
    .toLowerCase()
    .replace(/[,(].*/s, '')
    .trim()

function getLightKind({ name }: ItemFields) {
  const baseName = getBaseName(name)
  if (OIL_PATTERN.test(baseName)) return undefined
  const phrase = baseName.replace(/^(bundle|pack|box)e?s? of /, '').replace(/ of .*/s, '')
  return KIND_PATTERNS.find(([, pattern]) => pattern.test(phrase))?.[0]
}

/** Whether `item` consumes oil, and remains when its burn time ends. */
export const isLantern = (item: ItemFields) => getLightKind(item) === 'lantern'

/** Returns the seconds that one piece, or one flask in a lantern, burns. Undefined if `item` cannot be lit. */
export function getBurnTime(item: ItemFields, rules: RuleSystem): number | undefined {
  if (isContainer(item) || item.coin) return undefined
  const kind = getLightKind(item)
  return item.burnTime ?? (kind && getTimeRules(rules).light[kind])
}

export const isLightSource = (item: Item, rules: RuleSystem) =>
  item.flame !== undefined || getBurnTime(item, rules) !== undefined

const getReachableItems = (state: CampaignState, holderId: string, predicate: (item: Item) => boolean) =>
  getDescendants(state, holderId).filter(
    (item) => predicate(item) && !getContainerChain(state, item.parent).some(({ setDown }) => setDown),
  )

/** Returns oil from the holder of `lantern`. Hidden oil is used only for a hidden lantern. */
export const findOil = (state: CampaignState, lantern: Item) =>
  getReachableItems(
    state,
    getRootHolder(state, lantern.id).id,
    (item) =>
      !isContainer(item) && OIL_PATTERN.test(getBaseName(item.name)) && (!item.hidden || !!lantern.hidden),
  )[0]

export type LitItem = Item & Required<Pick<Item, 'flame'>>

/** Keyed by `ContentTotals`, whose identity changes with the holder's contents. */
const litItemCache = new WeakMap<ContentTotals, LitItem[]>()

/** Returns every lit item in the campaign, longest remaining time first. */
export const getLitItems = (state: CampaignState): LitItem[] =>
  state
    .getSorted('holders')
    .flatMap(({ id }) => {
      const totals = getContentTotals(state, id)
      const items =
        litItemCache.get(totals) ??
        getDescendants(state, id).filter((item): item is LitItem => !!item.flame?.lit)
      litItemCache.set(totals, items)
      return items
    })
    .sort((a, b) => b.flame.left - a.flame.left)

/** Returns an unlit, unhidden light source that a present member of the party can light. */
export function findNextLight(state: CampaignState, partyId: string): Item | undefined {
  const canLight = (item: Item) =>
    !item.flame?.lit &&
    !item.hidden &&
    isLightSource(item, state.rules) &&
    (item.flame !== undefined || !isLantern(item) || findOil(state, item) !== undefined)
  const candidates = getPartyMembers(state, partyId)
    .filter(isPresent)
    .flatMap(({ id }) => getReachableItems(state, id, canLight))
  return candidates.find((item) => getLightKind(item) === 'torch') ?? candidates[0]
}

/** Returns the effects that have `endsAt`, with their remaining seconds. */
export const getTimedEffects = (state: CampaignState) =>
  state
    .getSorted('effects')
    .flatMap((effect) =>
      effect.endsAt === undefined
        ? []
        : { effect, secondsLeft: effect.endsAt - getTimestamp(state.settings) },
    )
