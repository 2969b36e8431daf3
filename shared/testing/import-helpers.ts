import { strToU8 } from 'fflate'
import {
  type ImportChoices,
  planImport,
  parsePastedText,
  readImportSource,
  buildImportReport,
} from '../import'
import type { TestCampaign } from './test-campaign'

/** Returns the report that the import preview script prints for `file`. Throws if the import is rejected. */
export async function buildTestImportReport(file: string | Uint8Array, rules = '5e') {
  const source = await readImportSource(typeof file === 'string' ? strToU8(file) : file)
  const { value, error } = source.error ? source : await buildImportReport(source.value, rules)
  if (error) throw new Error(error.message)
  return value
}

/** Formats each imported item as quantity, name, unit weight and unit value: "3 Torch 1 5". */
export const summarizeTestImport = async (file: string | Uint8Array, rules?: string) =>
  (await buildTestImportReport(file, rules)).items.map(
    ({ quantity, name, weight, value }) => `${quantity} ${name} ${weight} ${value}`,
  )

export function planTestImport(game: TestCampaign, text: string, choices?: ImportChoices) {
  const { value, error } = parsePastedText(text)
  if (error) throw new Error(error.message)
  return planImport(value, game.state, choices)
}

export const runTestImport = (game: TestCampaign, text: string, choices?: ImportChoices) =>
  game.execute(planTestImport(game, text, choices).command)
