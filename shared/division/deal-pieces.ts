import type Fraction from 'fraction.js'
import type { SearchBudget } from '../planner'
import { apportionInteger, ONE, sumFractions } from '../util/fractions'
import { minimizeExcess } from './solver/minimize-excess'
import { getElement } from '../util/get-element'

/** Keeps every sum in the solver an exact double. */
const MAX_SCALED_TOTAL = 2 ** 50

export interface Lot {
  pieceValue: Fraction
  count: number
}

/** Returns, for each of `lots`, the piece count for each of `capacities`, with the least total excess. */
export function dealPieces(lots: readonly Lot[], capacities: Fraction[], budget: SearchBudget) {
  const total = sumFractions([...capacities, ...lots.map(({ pieceValue, count }) => pieceValue.mul(count))])
  const exactScale = [...capacities, ...lots.map(({ pieceValue }) => pieceValue)].reduce(
    (scale, value) => scale.mul(value.mul(scale).d),
    ONE,
  )
  const isExact = total.mul(exactScale).lte(MAX_SCALED_TOTAL)
  const scale = isExact ? exactScale : total.inverse().mul(MAX_SCALED_TOTAL)
  const toInteger = (value: Fraction) => value.mul(scale).ceil().valueOf()
  const { counts, isOptimal } = minimizeExcess(
    lots
      .filter(({ pieceValue }) => pieceValue.gt(0))
      .map(({ pieceValue, count }) => ({ value: toInteger(pieceValue), count })),
    capacities.map(toInteger),
    budget,
  )
  let solvedIndex = 0
  const equalWeights = capacities.map(() => ONE)
  return {
    isOptimal: isOptimal && isExact,
    counts: lots.map(({ pieceValue, count }, lotIndex) => {
      if (pieceValue.gt(0)) return getElement(counts, solvedIndex++)
      // Worthless pieces are spread evenly, starting with a different member for each lot.
      const row = apportionInteger(count, equalWeights)
      return row.map((_, index) => getElement(row, (index + lotIndex) % row.length))
    }),
  }
}
