import {
  type Amount,
  toFraction,
  formatExactly,
  formatValueExactly,
  formatWeightExactly,
  parseNumber,
  parsePrice,
  parseWeight,
  toAmount,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { parseOptionalField } from '../ui/form'

type AmountParser = (text: string) => ReturnType<typeof parseNumber>

/** Creates the formatter and parser of a text field that holds an optional amount. */
function createAmountCodec(format: typeof formatExactly, parse: AmountParser) {
  return {
    format: (amount: Amount | undefined) => (amount === undefined ? '' : format(toFraction(amount))),
    parse(field: string, text: string): Amount | undefined {
      const number = parseOptionalField(field, text, parse)
      return number && toAmount(number)
    },
  }
}

export const weightField = createAmountCodec(
  (weight) => formatWeightExactly(weight, useCampaignStore().units),
  (text) => parseWeight(text, useCampaignStore().units),
)

export const priceField = createAmountCodec(
  (value) => formatValueExactly(value, useCampaignStore().settings.coins),
  (text) => parsePrice(text, useCampaignStore().settings.coins),
)

export const createNumberField = (bounds?: Parameters<typeof parseNumber>[1]) =>
  createAmountCodec(formatExactly, (text) => parseNumber(text, bounds))
