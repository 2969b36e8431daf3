import * as z from 'zod'
import type { Category } from '../../model/constants'
import { quoteText } from '../../util/sanitize-text'
import { checkDimension, throwImportError } from '../limits'
import type { CharacterImporter, CharacterItem, ImportedCharacter, RawMeasurement } from './character'
import { DND5E_CURRENCY, parseDnd5eJson, purseSchema } from './dnd5e'
import {
  arrayOrEmpty,
  booleanOrFalse,
  optionalArray,
  optionalNumber,
  optionalObject,
  optionalOrIgnored,
  optionalText,
  optionalUnknown,
  rawNumberSchema,
} from './lenient-schemas'

const SIZES: Record<string, string> = {
  tiny: 'tiny',
  sm: 'small',
  med: 'medium',
  lg: 'large',
  huge: 'huge',
  grg: 'gargantuan',
}

/** Physical item types only; spells and features are absent. */
const CATEGORIES_BY_TYPE = new Map<string, Category>([
  ['weapon', 'weapon'],
  ['equipment', 'gear'],
  ['consumable', 'consumable'],
  ['tool', 'gear'],
  ['loot', 'gear'],
  ['backpack', 'container'],
  ['container', 'container'],
])
const CATEGORIES_BY_SUBTYPE = new Map<string, Category>([
  ...['light', 'medium', 'heavy', 'shield'].map((type) => [type, 'armour'] as const),
  ...['art', 'gem', 'treasure'].map((type) => [type, 'treasure'] as const),
  ['clothing', 'clothing'],
  ['ammo', 'ammunition'],
])

/** Accepts a number (older versions) or an object with a value and a unit (newer versions). */
const createMeasurementSchema = (defaultUnit: string) =>
  z
    .union([
      z.object({ value: rawNumberSchema, units: optionalText, denomination: optionalText }),
      rawNumberSchema,
    ])
    .optional()
    .transform((measurement): RawMeasurement =>
      typeof measurement === 'object'
        ? { amount: measurement.value, unit: measurement.units ?? measurement.denomination ?? defaultUnit }
        : { amount: measurement, unit: defaultUnit },
    )

const effectsSchema = arrayOrEmpty(
  z.object({
    disabled: booleanOrFalse,
    transfer: booleanOrFalse,
    origin: optionalText,
    changes: arrayOrEmpty(z.object({ key: optionalText, mode: optionalNumber, value: optionalNumber })),
  }),
)
const movementSchema = optionalObject({ walk: optionalNumber, units: optionalText })

const itemSchema = z.object({
  _id: optionalText,
  name: optionalText,
  type: z.string(),
  effects: effectsSchema,
  system: z.object({
    quantity: rawNumberSchema,
    weight: createMeasurementSchema('lb'),
    price: createMeasurementSchema('gp'),
    equipped: booleanOrFalse,
    identified: optionalOrIgnored(z.boolean()),
    unidentified: optionalObject({ name: optionalText }),
    container: optionalText,
    capacity: optionalObject({
      type: optionalText,
      value: rawNumberSchema,
      weightless: booleanOrFalse,
      weight: createMeasurementSchema('lb'),
    }),
    properties: arrayOrEmpty(z.string()),
    currency: purseSchema,
    type: optionalObject({ value: optionalText }),
    armor: optionalObject({ type: optionalText }),
    consumableType: optionalText,
    levels: optionalNumber,
    movement: movementSchema,
  }),
})
type FoundryItem = z.infer<typeof itemSchema>

const actorSchema = z.object({
  _id: optionalText,
  name: optionalText,
  type: optionalText,
  _stats: optionalObject({ exportSource: optionalObject({ uuid: optionalText }) }),
  flags: optionalObject({ dnd5e: optionalObject({ powerfulBuild: booleanOrFalse }) }),
  effects: effectsSchema,
  system: z.object({
    abilities: z.object({ str: z.object({ value: optionalNumber }) }),
    traits: optionalObject({ size: optionalText }),
    attributes: optionalObject({ movement: movementSchema }),
    currency: purseSchema,
  }),
  items: z.array(itemSchema),
})
type Actor = z.infer<typeof actorSchema>

function parseItem({ _id, name = '', type, system }: FoundryItem, index: number): CharacterItem[] {
  const category = CATEGORIES_BY_TYPE.get(type)
  const subtype = system.type?.value ?? system.armor?.type ?? system.consumableType ?? ''
  // Skip natural weapons, such as fists and claws.
  if (!category || (subtype === 'natural' && !system.weight.amount)) return []
  const { capacity } = system
  return [
    {
      row: index + 1,
      key: _id,
      parentKey: system.container,
      name,
      category: category === 'container' ? category : (CATEGORIES_BY_SUBTYPE.get(subtype) ?? category),
      quantity: system.quantity,
      weight: system.weight,
      price: system.price,
      equipped: system.equipped,
      holds: capacity?.type === 'weight' ? { amount: capacity.value, unit: 'lb' } : capacity?.weight,
      weightless: capacity?.weightless || system.properties.includes('weightlessContents'),
      shownAs: system.identified === false ? system.unidentified?.name || 'Unidentified item' : undefined,
      purse: system.currency,
    },
  ]
}

const EFFECT_MODES = { add: 2, upgrade: 4, override: 5 }

/** Applies active effects, such as a belt of giant strength, to the stored base score. */
function computeStrength(actor: Actor) {
  // Version 2 copied an item's effects to the actor; later ones leave them on the item.
  const hasCopiedEffects = (item: FoundryItem) =>
    actor.effects.some(({ origin }) => origin?.endsWith(`.${item._id}`))
  const transferredEffects = actor.items
    .filter((item) => !hasCopiedEffects(item) && (item.system.equipped || !CATEGORIES_BY_TYPE.has(item.type)))
    .flatMap((item) => item.effects.filter((effect) => effect.transfer))
  const unequippedItems = actor.items.filter(
    (item) => CATEGORIES_BY_TYPE.has(item.type) && !item.system.equipped,
  )
  const changes = [...actor.effects, ...transferredEffects]
    .filter(
      ({ disabled, origin }) =>
        !disabled && !unequippedItems.some((item) => origin?.endsWith(`.${item._id}`)),
    )
    .flatMap((effect) => effect.changes)
    .filter(({ key }) => key === 'system.abilities.str.value')
    .toSorted((a, b) => (a.mode ?? 0) - (b.mode ?? 0))
  let score = actor.system.abilities.str.value
  for (const { mode, value } of changes) {
    if (score === undefined || value === undefined) continue
    if (mode === EFFECT_MODES.add) score += value
    if (mode === EFFECT_MODES.upgrade) score = Math.max(score, value)
    if (mode === EFFECT_MODES.override) score = value
  }
  return score
}

function toImportedCharacter(actor: Actor): ImportedCharacter {
  if (actor.type !== 'character' && actor.type !== 'npc')
    throwImportError('This Foundry VTT actor is not a character. Export a character or an NPC.')
  const getItemsOfType = (type: string) => actor.items.filter((item) => item.type === type)
  const walkMovement = [actor.system.attributes?.movement, getItemsOfType('race')[0]?.system.movement].find(
    (candidate) => candidate?.walk,
  )
  const actorId = actor._id ?? actor._stats?.exportSource?.uuid?.split('.').at(-1)
  return {
    name: actor.name ?? '',
    title: [...getItemsOfType('race'), ...getItemsOfType('class')].map((item) => item.name).join(' '),
    sourceKey: actorId && `Foundry VTT ${actorId}`,
    strength: computeStrength(actor),
    size: SIZES[actor.system.traits?.size ?? ''],
    powerfulBuild: actor.flags?.dnd5e?.powerfulBuild ?? false,
    speed: (walkMovement?.units ?? 'ft') === 'ft' ? walkMovement?.walk : undefined,
    items: actor.items.flatMap(parseItem),
    purse: actor.system.currency ?? {},
    currency: DND5E_CURRENCY,
  }
}

const envelopeSchema = z
  .object({
    items: optionalArray,
    system: optionalUnknown,
    // The name of `system` before dnd5e 2.0.
    data: optionalUnknown,
    _stats: optionalObject({ systemId: optionalText }),
  })
  .catch({})

export const foundryImporter: CharacterImporter = {
  name: 'Foundry VTT',
  detect(json) {
    const { items, system, data, _stats } = envelopeSchema.parse(json)
    const isOtherSystem = (_stats?.systemId ?? 'dnd5e') !== 'dnd5e'
    return isOtherSystem || Boolean(items && (system || data))
  },
  parse(json) {
    const { items = [], system, _stats } = envelopeSchema.parse(json)
    const systemId = _stats?.systemId ?? 'dnd5e'
    if (systemId !== 'dnd5e')
      throwImportError(
        `This Foundry VTT file is from the ${quoteText(systemId)} system. Only dnd5e can be imported.`,
      )
    if (!system)
      throwImportError('This Foundry VTT actor is from before dnd5e 2.0. Export it from a newer version.')
    checkDimension(items.length, 'rows')
    return toImportedCharacter(parseDnd5eJson(actorSchema, json, foundryImporter.name))
  },
}
