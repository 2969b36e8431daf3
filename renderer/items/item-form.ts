import { reactive } from 'vue'
import {
  type ItemFields,
  type NewItem,
  formatDuration,
  parseDuration,
  parseNumber,
  parseQuantity,
  omitEmptyFields,
} from '#shared'
import { priceField, weightField } from '../components/field-codecs'
import { unwrapField, parseOptionalField, parseNameField } from '../ui/form'
import { createMagicForm, parseEffect } from './magic-form'

export const parseTags = (text: string) =>
  text
    .split(/[,#]/)
    .map((tag) => tag.trim().toLowerCase())
    .filter(Boolean)

const createChargeParser = (min: number) => (text: string) =>
  parseNumber(text, { min, max: 10_000, integer: true })

/** Every item field as a required key, so that a new field fails to compile until `useItemForm` handles it. */
type AllItemFields = { [Key in keyof Required<ItemFields>]: ItemFields[Key] } & { quantity: number }

/** The fields that the form has no control for, and passes through unchanged. */
type PassThroughField = 'coin' | 'setDown' | 'attuned'
type MagicField = 'rarity' | 'attunement' | 'effect'

/** Returns the form state for `item`, and `parseItem`, which converts it back or throws a field error. */
export function useItemForm(item: NewItem) {
  const initialValues = {
    name: item.name,
    category: item.category,
    quantity: String(item.quantity),
    weight: weightField.format(item.weight),
    per: String(item.per ?? ''),
    value: priceField.format(item.value),
    icon: item.icon,
    notes: item.notes ?? '',
    tags: item.tags?.join(', ') ?? '',
    indivisible: Boolean(item.indivisible),
    equipped: item.equipped,
    owner: item.owner,
    supply: item.supply,
    charges: String(item.charges?.left ?? ''),
    maxCharges: String(item.charges?.max ?? ''),
    dawn: Boolean(item.charges?.dawn),
    recharge: item.charges?.recharge ?? '',
    magic: createMagicForm(item),
    plan: item.plan,
    burnTime: item.burnTime ? formatDuration(item.burnTime) : '',
    holds: weightField.format(item.holds),
    weightless: Boolean(item.weightless),
    bonus: weightField.format(item.bonus),
    ignores: weightField.format(item.ignores),
    shownAs: item.shownAs ?? '',
    gmNotes: item.gmNotes ?? '',
    hidden: Boolean(item.hidden),
  } satisfies Record<
    | Exclude<keyof AllItemFields, PassThroughField | MagicField>
    | 'maxCharges'
    | 'dawn'
    | 'recharge'
    | 'magic',
    unknown
  >
  const form = reactive(initialValues)

  function parseCharges(): NewItem['charges'] {
    const left = parseOptionalField('charges', form.charges, createChargeParser(0))?.valueOf()
    const max = parseOptionalField('maxCharges', form.maxCharges, createChargeParser(1))?.valueOf() ?? left
    const recharge = (form.dawn && form.recharge.trim()) || undefined
    return max
      ? omitEmptyFields({ left: left ?? max, max, dawn: form.dawn || undefined, recharge })
      : undefined
  }

  function parseItem(): NewItem {
    const fields: AllItemFields = {
      name: parseNameField(form.name),
      category: form.category,
      quantity: unwrapField('quantity', parseQuantity(form.quantity)),
      weight: weightField.parse('weight', form.weight),
      per: parseOptionalField('per', form.per, parseQuantity),
      value: priceField.parse('value', form.value),
      icon: form.icon,
      notes: form.notes.trim() || undefined,
      tags: parseTags(form.tags),
      indivisible: form.indivisible || undefined,
      equipped: form.equipped,
      owner: form.owner,
      coin: item.coin,
      supply: form.supply,
      plan: form.plan,
      burnTime: parseOptionalField('burnTime', form.burnTime, parseDuration),
      holds: weightField.parse('holds', form.holds),
      weightless: form.weightless || undefined,
      bonus: weightField.parse('bonus', form.bonus),
      ignores: weightField.parse('ignores', form.ignores),
      setDown: item.setDown,
      charges: parseCharges(),
      rarity: form.magic.rarity,
      attunement: form.magic.attunement || undefined,
      attuned: form.magic.attunement ? item.attuned : undefined,
      effect: parseEffect(form.magic),
      shownAs: form.shownAs.trim() || undefined,
      gmNotes: form.gmNotes.trim() || undefined,
      hidden: form.hidden || undefined,
    }
    return item.contents ? { ...fields, contents: item.contents } : fields
  }

  return { form, parseItem }
}
