import loadHighs from 'highs'
import {
  buildCampaign,
  CampaignState,
  type Command,
  computeDivision,
  createRandom,
  getDefaultMembers,
  previewCommand,
  SearchBudget,
} from '#shared'
import { formatStackCount, getMedian, measureDuration, printMeasurement, RUN_COUNT } from './measure'

const STACK_COUNTS = [8, 13, 20, 30, 60]
const TIMEOUT_MS = 2000
const HIGHS_SECONDS = Number(process.env.HIGHS_SECONDS) || 10
const HOARD_COUNT = Math.ceil(RUN_COUNT / 3)
const GEM_PRICES = [10, 25, 50, 100, 250, 500, 750]
const random = createRandom(crypto.randomUUID())

/** `gold` is a coin count; each `value` is in copper. */
function createRandomHoard(stackCount: number, gold = [0, 35, 120, 400][random.nextInteger(0, 3)]!) {
  const loot = Array.from({ length: stackCount }, () => ({
    value:
      100 *
      (random.nextInteger(0, 1)
        ? GEM_PRICES[random.nextInteger(0, GEM_PRICES.length - 1)]!
        : 5 * random.nextInteger(1, 250)),
    quantity: random.nextInteger(1, 4) === 1 ? random.nextInteger(2, 4) : 1,
  }))
  const shares = Array.from({ length: random.nextInteger(4, 6) }, (_, index) => (index === 5 ? 0.5 : 1))
  const total = loot.reduce((sum, { value, quantity }) => sum + value * quantity, gold * 100)
  const shareSum = shares.reduce((sum, share) => sum + share, 0)
  return { loot, gold, shares, entitlements: shares.map((share) => Math.floor((total * share) / shareSum)) }
}
type Hoard = ReturnType<typeof createRandomHoard>

function formatIntegerProgram({ loot, entitlements }: Hoard): string {
  const variables = entitlements.map((_, member) => loot.map((_, index) => `x${member}_${index}`))
  return [
    'Minimize',
    entitlements.map((_, member) => `excess${member}`).join(' + '),
    'Subject To',
    ...variables.map(
      (names, member) =>
        `${names.map((name, index) => `${loot[index]!.value} ${name}`).join('\n + ')} - excess${member} <= ${entitlements[member]}`,
    ),
    ...loot.map(
      ({ quantity }, index) => `${variables.map((names) => names[index]).join(' + ')} = ${quantity}`,
    ),
    'General',
    ...variables.flat(),
    'End',
  ].join('\n')
}

/** Times the step from the campaign state to the command. The excess is recomputed from the command. */
async function measureDivision({ loot, gold, shares, entitlements }: Hoard) {
  const state = new CampaignState(
    buildCampaign('Hoard', '5e', [
      ...shares.map((share, index): Command => ({
        type: 'addHolder',
        kind: 'character',
        profile: { name: `Member ${index}`, share },
      })),
      {
        type: 'addItems',
        to: 'loot',
        items: loot.map((stack, index) => ({ name: `Loot ${index}`, category: 'treasure', ...stack })),
      },
      { type: 'addCoins', purse: 'loot', counts: { gp: gold } },
    ]),
  )
  const request = { partyId: 'party', sources: ['loot'], members: getDefaultMembers(state, 'party') }
  const deadline = performance.now() + TIMEOUT_MS
  let division!: ReturnType<typeof computeDivision>
  const time = await measureDuration(
    () =>
      (division = computeDivision(
        state,
        request,
        new SearchBudget(Infinity, () => performance.now() > deadline),
      )),
  )
  const applyTime = await measureDuration(() => previewCommand(state, division.command).value!.change)
  const excesses = entitlements.map((entitlement, index) =>
    division.command.allocations
      .filter(({ to }) => to === request.members[index]!.id)
      .reduce((sum, { value }) => sum + Number(value), -entitlement),
  )
  return {
    time,
    applyTime,
    isOptimal: division.isOptimal,
    excess: excesses.reduce((sum, value) => sum + Math.max(0, value), 0),
  }
}

/** Compares the division solver with the HiGHS solver on random hoards. */
export default async function runDivisionBenchmark() {
  const highs = await loadHighs()
  const options = { time_limit: HIGHS_SECONDS, mip_rel_gap: 0, mip_abs_gap: 0.999, output_flag: false }
  // Warm up both, so that JIT compilation is not timed.
  for (let run = 0; run < 20; run++) await measureDivision(createRandomHoard(run % 2 ? 10 : 60))
  highs.solve(formatIntegerProgram(createRandomHoard(8)), { ...options, time_limit: 1 })

  const trials: Record<'divider' | 'solver', { time: number; excess: number; isOptimal: boolean }>[] = []
  for (const stackCount of STACK_COUNTS) {
    for (let run = 0; run < HOARD_COUNT; run++) {
      const hoard = createRandomHoard(stackCount)
      const divider = await measureDivision(hoard)
      const program = formatIntegerProgram(hoard)
      let solution!: ReturnType<typeof highs.solve>
      const time = await measureDuration(() => (solution = highs.solve(program, options)))
      const solver = {
        time,
        excess: Math.round(solution.ObjectiveValue),
        isOptimal: solution.Status === 'Optimal',
      }
      if (
        (divider.isOptimal && solver.excess < divider.excess) ||
        (solver.isOptimal && divider.excess < solver.excess)
      )
        throw new Error(
          `A proven minimum was undercut: excess ${divider.excess}, HiGHS excess ${solver.excess}, hoard ${JSON.stringify(hoard)}`,
        )
      trials.push({ divider, solver })
    }
    const latestTrials = trials.slice(-HOARD_COUNT)
    const baseline = {
      name: 'the division',
      value: getMedian(latestTrials.map(({ divider }) => divider.time)),
    }
    printMeasurement(`Division: ${formatStackCount(stackCount)}`, baseline.value)
    printMeasurement(
      `HiGHS:    ${formatStackCount(stackCount)}`,
      getMedian(latestTrials.map(({ solver }) => solver.time)),
      { baseline },
    )
  }
  const printPercent = (label: string, matchingTrials: unknown[], minTarget?: number) =>
    printMeasurement(label, (100 * matchingTrials.length) / trials.length, { unit: '%', minTarget })
  const speedUp = getMedian(trials.map(({ divider, solver }) => solver.time / divider.time))
  printMeasurement(`Times faster than HiGHS, over ${trials.length} hoards`, speedUp, {
    unit: '×',
    minTarget: 20,
  })
  printPercent(
    'At most HiGHS’s excess',
    trials.filter(({ divider, solver }) => divider.excess <= solver.excess),
    100,
  )
  printPercent(
    'Proved by the division',
    trials.filter(({ divider }) => divider.isOptimal),
  )
  printPercent(
    `Proved by HiGHS in ${HIGHS_SECONDS} s`,
    trials.filter(({ solver }) => solver.isOptimal),
  )

  const { time, applyTime } = await measureDivision(createRandomHoard(1000, 1_000_000))
  printMeasurement('1,000 stacks and a million coins: dividing', time)
  printMeasurement('1,000 stacks and a million coins: applying', applyTime)
}
