import * as z from 'zod'
import type { Category } from '../../model/constants'
import { checkDimension } from '../limits'
import type { CharacterImporter, CharacterItem, ImportedCharacter } from './character'
import { DND5E_CURRENCY, parseDnd5eJson, purseSchema } from './dnd5e'
import {
  arrayOrEmpty,
  booleanOrFalse,
  optionalArray,
  optionalNumber,
  optionalObject,
  optionalText,
  optionalUnknown,
  rawNumberSchema,
} from './lenient-schemas'

const STRENGTH_STAT_ID = 1
const DEFAULT_MAX_SCORE = 20
const SIZES = [undefined, undefined, 'tiny', 'small', 'medium', 'large', 'huge', 'gargantuan']
/** The `characterValues[].typeId` of each item property that a player can override. */
const OVERRIDE_TYPE_IDS = { name: 8, notes: 9, cost: 19, weight: 22 }

const CATEGORIES_BY_TYPE = new Map<string | undefined, Category>([
  ['Weapon', 'weapon'],
  ['Armor', 'armour'],
  ['Potion', 'consumable'],
  ['Scroll', 'consumable'],
  ['Ammunition', 'ammunition'],
  ['Gemstone', 'treasure'],
])

const scoresSchema = z.array(z.object({ id: optionalNumber, value: optionalNumber }))
const modifiersSchema = arrayOrEmpty(
  z.object({
    type: optionalText,
    subType: optionalText,
    value: optionalNumber,
    statId: optionalNumber,
    componentId: optionalText,
  }),
)

const itemSchema = z.object({
  id: optionalText,
  quantity: rawNumberSchema,
  equipped: booleanOrFalse,
  isAttuned: booleanOrFalse,
  containerEntityId: optionalText,
  currency: purseSchema,
  definition: z.object({
    id: optionalText,
    name: optionalText,
    weight: rawNumberSchema,
    cost: rawNumberSchema,
    bundleSize: rawNumberSchema,
    filterType: optionalText,
    subType: optionalText,
    canAttune: booleanOrFalse,
    isContainer: booleanOrFalse,
    isCustomItem: booleanOrFalse,
    capacityWeight: rawNumberSchema,
    weightMultiplier: optionalNumber,
  }),
})

const characterSchema = z.object({
  id: optionalText,
  name: optionalText,
  stats: scoresSchema,
  bonusStats: scoresSchema.catch([]),
  overrideStats: scoresSchema.catch([]),
  race: optionalObject({
    fullName: optionalText,
    size: optionalText,
    sizeId: optionalNumber,
    weightSpeeds: optionalObject({ normal: optionalObject({ walk: optionalNumber }) }),
    racialTraits: arrayOrEmpty(z.object({ definition: optionalObject({ name: optionalText }) })),
  }),
  classes: arrayOrEmpty(z.object({ definition: optionalObject({ name: optionalText }) })),
  modifiers: z.record(z.string(), modifiersSchema).catch({}),
  currencies: purseSchema,
  inventory: z.array(itemSchema),
  customItems: z
    .array(
      z.object({
        id: optionalText,
        name: optionalText,
        weight: rawNumberSchema,
        cost: rawNumberSchema,
        quantity: rawNumberSchema,
        notes: optionalText,
      }),
    )
    .nullish(),
  characterValues: arrayOrEmpty(
    z.object({ typeId: optionalNumber, valueId: optionalText, value: optionalText }),
  ),
})
type DndBeyondCharacter = z.infer<typeof characterSchema>

/** `modifiers.item` includes inactive items, so filter it by equipped and attuned state. */
function getActiveModifiers({ modifiers, inventory }: DndBeyondCharacter) {
  const { item = [], ...innate } = modifiers
  const activeItems = inventory.filter(
    (entry) => entry.equipped && (entry.isAttuned || !entry.definition.canAttune),
  )
  return [
    ...Object.values(innate).flat(),
    ...item.filter(({ componentId }) => activeItems.some((entry) => entry.definition.id === componentId)),
  ]
}

function computeStrength(file: DndBeyondCharacter) {
  const findStrength = (stats: DndBeyondCharacter['stats']) =>
    stats.find(({ id }) => id === STRENGTH_STAT_ID)?.value
  const base = findStrength(file.stats)
  const override = findStrength(file.overrideStats)
  if (override || base === undefined) return override
  const active = getActiveModifiers(file)
  const getModifierValues = (type: string, subType: string) =>
    active
      .filter(
        (modifier) =>
          modifier.type === type &&
          modifier.subType === subType &&
          (modifier.statId ?? STRENGTH_STAT_ID) === STRENGTH_STAT_ID,
      )
      .map(({ value }) => value ?? 0)
  const sumBonuses = (subType: string) => getModifierValues('bonus', subType).reduce((a, b) => a + b, 0)
  const maximum = Math.max(base, DEFAULT_MAX_SCORE + sumBonuses('ability-score-maximum'))
  const score = Math.min(base + sumBonuses('strength-score'), maximum) + (findStrength(file.bonusStats) ?? 0)
  return Math.max(score, ...getModifierValues('set', 'strength-score'))
}

function parseItems({ inventory, customItems, characterValues }: DndBeyondCharacter): CharacterItem[] {
  const overrides = new Map(
    characterValues.map(({ typeId, valueId, value }) => [`${typeId} ${valueId}`, value]),
  )
  const inventoryItems = inventory.map(({ definition, ...entry }, index): CharacterItem => {
    const getOverride = (property: keyof typeof OVERRIDE_TYPE_IDS) =>
      overrides.get(`${OVERRIDE_TYPE_IDS[property]} ${entry.id}`)
    const category =
      CATEGORIES_BY_TYPE.get(definition.subType) ?? CATEGORIES_BY_TYPE.get(definition.filterType) ?? 'gear'
    return {
      row: index + 1,
      key: entry.id,
      parentKey: entry.containerEntityId,
      name: getOverride('name') || (definition.name ?? ''),
      notes: getOverride('notes'),
      category: definition.isContainer ? 'container' : category,
      quantity: entry.quantity,
      bundleSize: definition.bundleSize,
      weight: { amount: rawNumberSchema.parse(getOverride('weight')) ?? definition.weight ?? 0, unit: 'lb' },
      price: { amount: rawNumberSchema.parse(getOverride('cost')) ?? definition.cost, unit: 'gp' },
      equipped: entry.equipped,
      holds: { amount: definition.capacityWeight, unit: 'lb' },
      weightless: definition.weightMultiplier === 0,
      purse: entry.currency,
    }
  })
  // Newer files list a custom item in the inventory as well.
  const inventoryCustomIds = new Set(
    inventory.flatMap(({ definition }) => (definition.isCustomItem ? definition.id : [])),
  )
  const additionalItems = (customItems ?? [])
    .filter(({ id }) => !inventoryCustomIds.has(id))
    .map((entry, index): CharacterItem => ({
      row: inventoryItems.length + index + 1,
      name: entry.name ?? '',
      notes: entry.notes,
      category: 'gear',
      quantity: entry.quantity,
      weight: { amount: entry.weight, unit: 'lb' },
      price: { amount: entry.cost, unit: 'gp' },
      equipped: false,
    }))
  return [...inventoryItems, ...additionalItems]
}

function toImportedCharacter(file: DndBeyondCharacter): ImportedCharacter {
  const { race } = file
  const active = getActiveModifiers(file)
  return {
    name: file.name ?? '',
    title: [race?.fullName, ...file.classes.map(({ definition }) => definition?.name)].join(' '),
    sourceKey: file.id && `D&D Beyond ${file.id}`,
    strength: computeStrength(file),
    size:
      active.find(({ type }) => type === 'size')?.subType ??
      SIZES[race?.sizeId ?? 0] ??
      race?.size?.toLowerCase(),
    powerfulBuild:
      active.some(({ type }) => type === 'carrying-capacity') ||
      (race?.racialTraits ?? []).some(({ definition }) => definition?.name === 'Powerful Build'),
    speed: race?.weightSpeeds?.normal?.walk,
    items: parseItems(file),
    purse: file.currencies ?? {},
    currency: DND5E_CURRENCY,
  }
}

const envelopeSchema = z
  .object({ inventory: optionalArray, data: optionalUnknown, character: optionalUnknown })
  .catch({})

/** The character is either the root of `json` or nested under `data` or `character`. */
function findCharacterJson(json: unknown) {
  const { data, character } = envelopeSchema.parse(json)
  for (const candidate of [json, data, character]) {
    const { inventory } = envelopeSchema.parse(candidate)
    if (inventory) return { json: candidate, itemCount: inventory.length }
  }
  return undefined
}

export const dndBeyondImporter: CharacterImporter = {
  name: 'D&D Beyond',
  detect: (json) => findCharacterJson(json) !== undefined,
  parse(json) {
    const character = findCharacterJson(json)
    checkDimension(character?.itemCount ?? 0, 'rows')
    return toImportedCharacter(parseDnd5eJson(characterSchema, character?.json, dndBeyondImporter.name))
  },
}
