import { addToElement, getElement } from '../../util/get-element'

/** `count` interchangeable pieces, each with the positive integer `value`. */
export interface PieceGroup {
  value: number
  count: number
}

/** `counts[groupIndex][binIndex]` pieces go to each bin. `excess` is the sum of the loads above capacity. */
export interface Assignment {
  counts: number[][]
  excess: number
}

export const sumExcess = (residuals: readonly number[]) =>
  residuals.reduce((total, residual) => total + Math.max(0, -residual), 0)

/** Returns each bin's capacity minus its load, which is negative for an overfull bin. */
export const getResiduals = (
  groups: readonly PieceGroup[],
  capacities: readonly number[],
  counts: number[][],
) =>
  capacities.map((capacity, binIndex) =>
    groups.reduce(
      (residual, { value }, index) => residual - value * getElement(getElement(counts, index), binIndex),
      capacity,
    ),
  )

/** Assigns `groups` in order, each piece to the bin with the largest residual. Large groups move in batches. */
export function assignGreedily(groups: readonly PieceGroup[], capacities: readonly number[]): Assignment {
  const residuals = [...capacities]
  const counts = groups.map(({ value, count }) => {
    const row = capacities.map(() => 0)
    for (let remaining = count; remaining > 0;) {
      const residual = Math.max(...residuals)
      const binIndex = residuals.indexOf(residual)
      const batchLimit = Math.ceil(remaining / (4 * residuals.length))
      const batchSize =
        residual > 0 ? Math.max(1, Math.min(batchLimit, Math.floor(residual / value))) : batchLimit
      addToElement(row, binIndex, batchSize)
      addToElement(residuals, binIndex, -batchSize * value)
      remaining -= batchSize
    }
    return row
  })
  return { counts, excess: sumExcess(residuals) }
}
