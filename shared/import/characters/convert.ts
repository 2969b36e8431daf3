import type Fraction from 'fraction.js'
import { LIMITS } from '../../model/limits'
import type { NewItem, HolderProfile } from '../../model/schema'
import { getCoinItemFields } from '../../coins/denominations'
import { omitEmptyFields } from '../../util/patch'
import type { CampaignState } from '../../state/campaign-state'
import { toFraction, isZero, toAmount, ZERO } from '../../util/fractions'
import { formatExactly } from '../../util/format'
import { parseWeight, getWeightUnits } from '../../rules/units'
import type { ImportDiagnostics } from '../diagnostics'
import { parseIncompatibleWeight, resolveIncompatibleWeight } from '../incompatible-units'
import { truncateWithWarning, type ParsedItem, nestParsedItems } from '../item-tree'
import { normalizeKey, quoteText, sanitizeText } from '../../util/sanitize-text'
import type {
  CharacterItem,
  ImportedCharacter,
  CharacterCurrency,
  RawNumber,
  CharacterPurse,
  RawMeasurement,
} from './character'

const POUNDS_PER_UNIT = new Map([
  ['lb', 1],
  ['kg', 2],
  ['tn', 2000],
  ['mg', 2000],
])

const isCount = (number: RawNumber): number is number =>
  Number.isInteger(number) && Number(number) >= 0 && Number(number) <= LIMITS.pieces

const toBoundedFraction = (number: RawNumber, limit: number) =>
  typeof number === 'number' && number >= 0 && number <= limit
    ? toFraction(Number(number.toPrecision(15))).round(12)
    : undefined

function convertPounds(pounds: Fraction, row: number, state: CampaignState, diagnostics: ImportDiagnostics) {
  const text = `${formatExactly(pounds)} lb`
  const units = getWeightUnits(state)
  const incompatibleWeight = parseIncompatibleWeight(text, units)
  const weight =
    parseWeight(text, units).value ??
    (incompatibleWeight && resolveIncompatibleWeight(incompatibleWeight, units, row, diagnostics))
  return weight && toAmount(weight)
}

/** Returns the value of coin `code` in the base coin, derived from `referenceCode` if the campaign lacks it. */
function getCoinValue(
  code: string,
  { coins, referenceCode }: CharacterCurrency,
  state: CampaignState,
): Fraction | undefined {
  const findCampaignValue = (targetCode: string) =>
    state.settings.coins.find((coin) => normalizeKey(coin.code) === targetCode)?.value
  const campaignValue = findCampaignValue(code)
  if (campaignValue !== undefined) return toFraction(campaignValue)
  const sourceCoin = coins.get(code)
  const referenceCoin = coins.get(referenceCode)
  const referenceValue = findCampaignValue(referenceCode)
  if (!sourceCoin || !referenceCoin || !referenceValue) return undefined
  return toFraction(referenceValue).mul(toFraction(sourceCoin.value)).div(toFraction(referenceCoin.value))
}

function convertPurse(
  purse: CharacterPurse,
  currency: CharacterCurrency,
  row: number,
  state: CampaignState,
  diagnostics: ImportDiagnostics,
): ParsedItem[] {
  return [...currency.coins].flatMap(([code, { name }]): ParsedItem[] => {
    const quantity = purse[code]
    if (!quantity) return []
    if (!isCount(quantity)) {
      diagnostics.addProblem(
        row,
        `${quoteText(String(quantity))} is not a number of coins, so the ${code} are left out.`,
      )
      return []
    }
    const coin = state.settings.coins.find((denomination) => normalizeKey(denomination.code) === code)
    if (coin) return [{ row, item: { ...getCoinItemFields(coin), quantity } }]
    diagnostics.addProblem(row, `This campaign has no ${code}, so those coins arrive as treasure.`)
    const coinValue = getCoinValue(code, currency, state)
    const weight = convertPounds(toFraction(1), row, state, diagnostics)
    const fields = { name, weight, per: currency.coinsPerPound, value: coinValue && toAmount(coinValue) }
    return [{ row, item: omitEmptyFields({ ...fields, category: 'treasure', quantity }) }]
  })
}

function convertItem(
  sourceItem: CharacterItem,
  currency: CharacterCurrency,
  state: CampaignState,
  diagnostics: ImportDiagnostics,
): NewItem | undefined {
  const { row, category, quantity = 1 } = sourceItem
  const cleanText = (raw = '', limit: number = LIMITS.name) =>
    truncateWithWarning(sanitizeText(raw), limit, row, diagnostics)
  const name = cleanText(sourceItem.name) || 'Unnamed item'
  const reportProblem = (problem: string) => diagnostics.addProblem(row, `${name}: ${problem}.`)
  if (quantity === 0) return void reportProblem('the character has none left, so it is left out')
  if (!isCount(quantity)) reportProblem(`${quoteText(String(quantity))} is not a quantity, so 1 is taken`)

  function convertWeight({ amount, unit }: RawMeasurement) {
    if (amount === undefined) return undefined
    const poundsPerUnit = POUNDS_PER_UNIT.get(normalizeKey(unit))
    const pounds =
      poundsPerUnit === undefined
        ? undefined
        : toBoundedFraction(amount, LIMITS.amount / poundsPerUnit / 10)?.mul(poundsPerUnit)
    if (pounds) return convertPounds(pounds, row, state, diagnostics)
    return void reportProblem(`${quoteText(`${amount} ${unit}`)} is not a weight, so it has none`)
  }

  const per = isCount(sourceItem.bundleSize) && sourceItem.bundleSize > 1 ? sourceItem.bundleSize : undefined
  const price = toBoundedFraction(sourceItem.price.amount, LIMITS.amount)
  const coinValue =
    price && isZero(price) ? ZERO : getCoinValue(normalizeKey(sourceItem.price.unit), currency, state)
  const value = price && coinValue?.mul(price).div(per ?? 1)
  const isPriced = value?.lte(LIMITS.value)
  if (sourceItem.price.amount !== undefined && !isPriced)
    reportProblem(
      `${quoteText(`${sourceItem.price.amount} ${sourceItem.price.unit}`)} is not a price in this campaign’s coins`,
    )

  const weight = convertWeight(sourceItem.weight)
  const holds =
    category === 'container' && sourceItem.holds?.amount ? convertWeight(sourceItem.holds) : undefined
  return omitEmptyFields<NewItem>({
    name,
    category,
    quantity: isCount(quantity) ? quantity : 1,
    weight,
    per,
    value: value && isPriced ? toAmount(value) : undefined,
    equipped: sourceItem.equipped ? (category === 'weapon' ? 'wielded' : 'worn') : undefined,
    holds,
    weightless: (category === 'container' && sourceItem.weightless) || undefined,
    notes: cleanText(sourceItem.notes, LIMITS.notes),
    shownAs: cleanText(sourceItem.shownAs),
  })
}

/** Returns a score only if the rule system uses Strength or its modifier. */
function convertScore(
  { strength }: ImportedCharacter,
  { rules: { score } }: CampaignState,
  diagnostics: ImportDiagnostics,
) {
  if (!score) return undefined
  const labelMatch = /^(?:strength|str?|physique)( mod\w*)?$/i.exec(score.label)
  const number =
    labelMatch && strength !== undefined ? (labelMatch[1] ? Math.floor(strength / 2) - 5 : strength) : NaN
  if (Number.isInteger(number) && toFraction(score.min).lte(number) && toFraction(score.max).gte(number))
    return number
  diagnostics.addProblem(
    0,
    `The file gives no ${score.label} that these rules can use. Set it on the character.`,
  )
  return undefined
}

/** Converts `character` to the campaign's weight unit, denominations and sizes. */
export function convertCharacter(
  character: ImportedCharacter,
  state: CampaignState,
  diagnostics: ImportDiagnostics,
) {
  const { rules } = state
  const cleanText = (raw: string) => truncateWithWarning(sanitizeText(raw), LIMITS.name, 0, diagnostics)
  if (!sanitizeText(character.name)) diagnostics.addProblem(0, 'The file gives the character no name.')
  const usesFeet = rules.speed.unit.trim() === 'ft' && toFraction(rules.speed.usual).lte(30)
  const profile: HolderProfile = omitEmptyFields({
    name: cleanText(character.name) || 'Unnamed character',
    title: cleanText(character.title),
    score: convertScore(character, state, diagnostics),
    size: rules.sizes.find(({ id }) => id === character.size)?.id,
    powerfulBuild: (rules.powerfulBuild && character.powerfulBuild) || undefined,
    speed: usesFeet ? toBoundedFraction(character.speed, LIMITS.speed)?.valueOf() : undefined,
    source: character.sourceKey && cleanText(character.sourceKey),
  })

  const parsedItems: ParsedItem[] = []
  const itemsByKey = new Map<string | undefined, ParsedItem>()
  const parentKeys: [ParsedItem, string][] = []
  const pairs: [ParsedItem, ParsedItem][] = []
  for (const sourceItem of character.items) {
    const item = convertItem(sourceItem, character.currency, state, diagnostics)
    const parsedItem = item && { row: sourceItem.row, item }
    const coins = convertPurse(sourceItem.purse ?? {}, character.currency, sourceItem.row, state, diagnostics)
    parsedItems.push(...(parsedItem ? [parsedItem] : []), ...coins)
    if (!parsedItem) continue
    if (sourceItem.key) itemsByKey.set(sourceItem.key, parsedItem)
    if (sourceItem.parentKey) parentKeys.push([parsedItem, sourceItem.parentKey])
    for (const coin of coins) pairs.push([coin, parsedItem])
  }
  for (const [parsedItem, key] of parentKeys) {
    const container = itemsByKey.get(key)
    if (container) pairs.push([parsedItem, container])
  }
  nestParsedItems(pairs, diagnostics)
  // Source applications allow an equipped item inside a container; Haversack does not.
  for (const parsedItem of parsedItems) if (parsedItem.parent) delete parsedItem.item.equipped
  return {
    profile,
    parsedItems: [
      ...parsedItems,
      ...convertPurse(character.purse, character.currency, 0, state, diagnostics),
    ],
  }
}
