import type Fraction from 'fraction.js'
import { MEASURES } from '../model/constants'
import { parseWeight, getUnitName, type WeightUnits } from '../rules/units'
import type { ImportDiagnostics } from './diagnostics'

/** Parses `text` in a measure that cannot be converted to `units`, such as pounds under Bulk rules. */
export function parseIncompatibleWeight(text: string, units: WeightUnits) {
  for (const measure of MEASURES) {
    const { value } =
      measure === units.measure || /^[^a-z]*$/i.test(text) ? {} : parseWeight(text, { measure })
    if (value) return { value, unit: getUnitName({ measure }) }
  }
  return undefined
}

/** Returns the unconverted value if the user chooses a 1:1 conversion, otherwise undefined. */
export function resolveIncompatibleWeight(
  incompatibleWeight: { value: Fraction; unit: string },
  units: WeightUnits,
  row: number,
  diagnostics: ImportDiagnostics,
) {
  const campaignUnit = getUnitName({ measure: units.measure })
  const answer = diagnostics.askQuestion(
    `foreign ${incompatibleWeight.unit}`,
    row,
    `The file weighs things in ${incompatibleWeight.unit}, and these rules count ${campaignUnit}.`,
    { without: 'Import without weights', asIs: `Read 1 ${incompatibleWeight.unit} as 1 ${campaignUnit}` },
  )
  return answer === 'asIs' ? incompatibleWeight.value : undefined
}
