import { type Amount, type ItemEffect, type ItemFields, LIMITS, parseNumber, toAmount } from '#shared'
import { weightField } from '../components/field-codecs'
import { parseOptionalField, unwrapField } from '../ui/form'

type EffectKind = `${ItemEffect['on']} ${ItemEffect['operation']}`

/** The amounts of these kinds are weights, which are shown in the campaign's display unit. */
const isWeightEffect = (kind?: EffectKind) => kind === 'capacity add' || kind === 'load add'

export function createMagicForm({ rarity, attunement, effect }: ItemFields) {
  const effectKind: EffectKind | undefined = effect && `${effect.on} ${effect.operation}`
  return {
    rarity,
    attunement: Boolean(attunement),
    effectKind,
    amount: isWeightEffect(effectKind) ? weightField.format(effect?.amount) : String(effect?.amount ?? ''),
    upTo: String(effect?.upTo ?? ''),
  }
}
export type MagicForm = ReturnType<typeof createMagicForm>

const parseAmount = (text: string, min = 0) => parseNumber(text, { min, max: LIMITS.amount })

function parseSignedWeight(text: string): Amount {
  const [, sign, magnitudeText = ''] = /^\s*(?:([-−])|\+)?(.*)$/.exec(text) ?? []
  const magnitude =
    weightField.parse('effectAmount', magnitudeText) ?? toAmount(unwrapField('effectAmount', parseAmount('')))
  if (!sign) return magnitude
  return typeof magnitude === 'number' ? 0 - magnitude : (`-${magnitude}` as Amount)
}

export function parseEffect({ effectKind, amount, upTo }: MagicForm): ItemEffect | undefined {
  if (!effectKind) return undefined
  const [on, operation] = effectKind.split(' ') as [ItemEffect['on'], ItemEffect['operation']]
  if (isWeightEffect(effectKind)) return { on, operation, amount: parseSignedWeight(amount) }
  const isAddition = operation === 'add'
  const maxScore = isAddition ? parseOptionalField('effectUpTo', upTo, parseAmount) : undefined
  return {
    on,
    operation,
    amount: toAmount(unwrapField('effectAmount', parseAmount(amount, isAddition ? -LIMITS.amount : 0))),
    ...(maxScore && { upTo: toAmount(maxScore) }),
  }
}
