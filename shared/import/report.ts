import { loadCatalogue } from '../catalogue/load'
import { createCampaign } from '../state/create-campaign'
import { unwrapResult, captureResult } from '../util/result'
import type { NewItem } from '../model/schema'
import { getSmallestCoin } from '../coins/denominations'
import { previewCommand } from '../commands/preview'
import { CampaignState } from '../state/campaign-state'
import { toFraction, sumFractions } from '../util/fractions'
import { getCarriedWeight } from '../rules/totals'
import { getRawCoinWeight, getWeightForQuantity } from '../rules/weight'
import type { ImportSource } from './readers/source'
import { throwImportError } from './limits'
import { planImport, getEmptyImportReason } from './plan'
import { sortByRow } from './preview'

function getUnitWeight(item: NewItem, { rules }: CampaignState) {
  if (item.coin) return getRawCoinWeight(1, rules)
  if (item.weight !== undefined) return toFraction(item.weight).div(item.per ?? 1)
  return getWeightForQuantity(item, item.quantity, rules)?.div(item.quantity)
}

/** Imports `source` into an empty campaign with default choices and returns a JSON report. */
export async function buildImportReport(source: ImportSource, rulesId: string) {
  const state = new CampaignState(createCampaign('Preview', rulesId))
  const { entries } = await loadCatalogue(state.rules)
  return captureResult(() => {
    const plan = planImport(source, state, {}, entries)
    const emptyReason = getEmptyImportReason(plan)
    if (emptyReason) throwImportError(emptyReason)
    const { nextState } = unwrapResult(previewCommand(state, plan.command))
    const smallestCoinValue = toFraction(getSmallestCoin(state.settings.coins).value)
    const questionProblems = plan.diagnostics.questions.map(({ row, text, options }) => ({
      row,
      message: `${text} Unless told otherwise: ${options[0]?.label}.`,
    }))
    return {
      items: plan.parsedItems
        .filter(({ item }) => plan.table || !item.coin)
        .map(({ item }) => ({
          name: item.name,
          quantity: item.quantity,
          weight: getUnitWeight(item, state)?.valueOf() ?? null,
          value: item.value === undefined ? null : toFraction(item.value).div(smallestCoinValue).valueOf(),
        })),
      load: sumFractions(
        nextState.getAll('holders').map(({ id }) => getCarriedWeight(nextState, id)),
      ).valueOf(),
      problems: sortByRow([...plan.diagnostics.problems, ...questionProblems]).map(({ row, message }) => ({
        row,
        message,
      })),
    }
  })
}
