import {
  executeCommand,
  type Command,
  isContainer,
  createLargeCampaign,
  CampaignState,
  LIMITS,
} from '#shared'
import { getMedian, printMeasurement, RUN_COUNT, formatStackCount, measureDuration } from './measure'

const SELECTED_COUNT = 1000
const ADDED_COUNT = 10_000

function createBulkCommands(state: CampaignState): Record<string, Command> {
  const [, knightId, wizardId] = state.getSorted('holders').map(({ id }) => id) as [string, string, string]
  const looseItems = state.getChildren(knightId).filter((item) => !isContainer(item) && !item.coin)
  const itemIds = looseItems.slice(0, SELECTED_COUNT).map(({ id }) => id)
  const pricedIds = looseItems
    .filter(({ value }) => value !== undefined)
    .slice(0, SELECTED_COUNT)
    .map(({ id }) => id)
  const containers = state.getAll('items').filter(isContainer).slice(0, 100)
  const items = Array.from({ length: ADDED_COUNT }, (_, index) => ({
    name: `Relic ${index}`,
    category: 'treasure' as const,
    quantity: 1,
  }))
  return {
    'Move 1': { type: 'moveItems', itemIds: itemIds.slice(0, 1), to: wizardId },
    'Move 1,000': { type: 'moveItems', itemIds, to: wizardId },
    'Delete 1,000': { type: 'deleteItems', itemIds },
    'Sell 1,000': { type: 'sellItems', itemIds: pricedIds, percent: 50 },
    'Tag 1,000': { type: 'tagItems', itemIds, add: ['sale'], remove: [] },
    'Empty out 100 bags': { type: 'deleteItems', itemIds: containers.map(({ id }) => id) },
    'Add 10,000': { type: 'addItems', to: knightId, items },
    'Sort a column': { type: 'sortItems', locationId: knightId, by: 'valuePerWeight' },
    'End 365 days': { type: 'endDay', days: LIMITS.daysAtOnce },
  }
}

/** Times `executeCommand` on bulk commands, without a window, at 10,000 and 40,000 stacks. */
export default async function runCommandBenchmark() {
  const smallCount = 10_000
  const largeCount = LIMITS.stacks - ADDED_COUNT
  const states = [smallCount, largeCount].map(
    (stackCount) => new CampaignState(createLargeCampaign(stackCount)),
  )
  const commandSets = states.map(createBulkCommands)
  for (const name of Object.keys(commandSets[0]!)) {
    const samples: number[][] = [[], []]
    for (let run = 0; run < RUN_COUNT; run++) {
      for (const [index, state] of states.entries()) {
        const time = await measureDuration(() => {
          const { error } = executeCommand(state, commandSets[index]![name], 'bench')
          if (error) throw new Error(error.message)
        })
        samples[index]!.push(time)
      }
    }
    const baseline = { name: formatStackCount(smallCount), value: getMedian(samples[0]!) }
    printMeasurement(`${name}, ${formatStackCount(smallCount)}`, baseline.value)
    printMeasurement(`${name}, ${formatStackCount(largeCount)}`, getMedian(samples[1]!), { baseline })
  }
}
