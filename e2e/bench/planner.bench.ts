import loadHighs from 'highs'
import {
  SearchBudget,
  buildCampaign,
  type Command,
  previewCommand,
  CampaignState,
  type NewItem,
  computePlanForTier,
  getContentTotals,
} from '#shared'
import { getMedian, printMeasurement, RUN_COUNT, formatStackCount, measureDuration } from './measure'

const STACK_COUNTS = [20, 60, 200, 1000]
const WEIGHTS = [0.5, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 20, 25, 40, 55, 65, 75]
const PLANNER_TIMEOUT_MS = 2000
const HIGHS_SECONDS = Number(process.env.HIGHS_SECONDS) || 15
const HOARD_COUNT = Math.ceil(RUN_COUNT / 3)

interface Hoard {
  members: { score: number; kitWeight: number; hasBag: boolean }[]
  loot: { weight: number; value: number; quantity: number }[]
}

const getRandomInteger = (min: number, max: number) => min + Math.floor(Math.random() * (max - min + 1))

function createRandomHoard(stackCount: number, isValueProportional: boolean): Hoard {
  const members = Array.from({ length: stackCount < 60 ? 4 : 6 }, (_, index) => {
    const score = getRandomInteger(6, 30) * 10
    return {
      score,
      kitWeight: Math.round((score * getRandomInteger(20, 50)) / 100),
      hasBag: index === 0 && getRandomInteger(1, 3) === 1,
    }
  })
  const loot = Array.from({ length: stackCount }, () => {
    const weight = WEIGHTS[getRandomInteger(0, WEIGHTS.length - 1)]!
    const value = isValueProportional ? weight * 100 + getRandomInteger(0, 200) : getRandomInteger(1, 1200)
    return { weight, value, quantity: getRandomInteger(1, 4) === 1 ? getRandomInteger(2, 10) : 1 }
  })
  return { members, loot }
}

function createHoardState({ members, loot }: Hoard, extraItems: NewItem[] = []) {
  const itemDefaults = { category: 'gear', quantity: 1 } as const
  const weightlessBag = {
    ...itemDefaults,
    name: 'Bag',
    category: 'container',
    weight: 0,
    weightless: true,
    holds: 100,
  } as const
  const addMemberCommands = members.map(({ score, kitWeight, hasBag }, index): Command => ({
    type: 'addHolder',
    kind: 'character',
    profile: { name: `Member ${index}`, score },
    items: [{ ...itemDefaults, name: 'Kit', weight: kitWeight }, ...(hasBag ? [weightlessBag] : [])],
  }))
  const items = [
    ...loot.map((stack, index) => ({ ...itemDefaults, name: `Loot ${index}`, ...stack })),
    ...extraItems,
  ]
  return new CampaignState(
    buildCampaign('Hoard', 'party', [...addMemberCommands, { type: 'addItems', to: 'loot', items }]),
  )
}

/** Formats the hoard as an integer program in LP format. Capacities are computed independently of the planner. */
function formatIntegerProgram({ members, loot }: Hoard): string {
  // Full speed needs a load under 75% of `score`; loads are multiples of 0.5, and a half rounds down.
  const capacities = members.flatMap(({ score, kitWeight, hasBag }) => [
    Math.ceil(score * 0.75) - 0.5 - kitWeight,
    ...(hasBag ? [100] : []),
  ])
  const mapVariables = (formatTerm: (stack: Hoard['loot'][number], name: string) => string) =>
    capacities.map((_, binIndex) => loot.map((stack, index) => formatTerm(stack, `x${binIndex}_${index}`)))
  return [
    'Maximize',
    mapVariables(({ value }, name) => `${value} ${name}`)
      .flat()
      .join('\n + '),
    'Subject To',
    ...mapVariables(({ weight }, name) => `${weight} ${name}`).map(
      (terms, binIndex) => `${terms.join('\n + ')} <= ${capacities[binIndex]}`,
    ),
    ...loot.map(
      ({ quantity }, index) =>
        `${capacities.map((_, binIndex) => `x${binIndex}_${index}`).join(' + ')} <= ${quantity}`,
    ),
    'General',
    ...mapVariables((_, name) => name).flat(),
    'End',
  ].join('\n')
}

/** Times the worker's job for one tier: from the campaign state to a validated, formatted plan. */
async function measurePlan(state: CampaignState) {
  const request = { job: 'share' as const, partyId: 'party', sources: ['loot'] }
  const deadline = performance.now() + PLANNER_TIMEOUT_MS
  let plan!: ReturnType<typeof computePlanForTier>
  const time = await measureDuration(
    () =>
      (plan = computePlanForTier(
        state,
        request,
        0,
        new SearchBudget(Infinity, () => performance.now() > deadline),
      )),
  )
  const remainingValue = getContentTotals(previewCommand(state, plan.command).value!.nextState, 'loot').value
  return {
    time,
    isOptimal: plan.isOptimal,
    value: getContentTotals(state, 'loot').value.sub(remainingValue).valueOf(),
  }
}

/** Compares the planner with the HiGHS solver on random hoards. */
export default async function runPlannerBenchmark() {
  const highs = await loadHighs()
  const options = { time_limit: HIGHS_SECONDS, mip_rel_gap: 0, mip_abs_gap: 0.999, output_flag: false }
  // Warm up both, so that JIT compilation is not timed.
  for (let run = 0; run < 20; run++) await measurePlan(createHoardState(createRandomHoard(60, run % 2 === 0)))
  highs.solve(formatIntegerProgram(createRandomHoard(20, false)), { ...options, time_limit: 1 })

  const allTrials: Record<'planner' | 'solver', Awaited<ReturnType<typeof measurePlan>>>[] = []
  for (const isValueProportional of [false, true]) {
    for (const stackCount of STACK_COUNTS) {
      const trials = []
      for (let run = 0; run < HOARD_COUNT; run++) {
        const hoard = createRandomHoard(stackCount, isValueProportional)
        const planner = await measurePlan(createHoardState(hoard))
        const program = formatIntegerProgram(hoard)
        let solution!: ReturnType<typeof highs.solve>
        const time = await measureDuration(() => (solution = highs.solve(program, options)))
        const solver = {
          time,
          isOptimal: solution.Status === 'Optimal',
          value: Math.round(solution.ObjectiveValue),
        }
        if (
          (planner.isOptimal && solver.value > planner.value) ||
          (solver.isOptimal && planner.value > solver.value)
        )
          throw new Error(
            `A proven optimum was exceeded: planner value ${planner.value}, HiGHS value ${solver.value}, hoard ${JSON.stringify(hoard)}`,
          )
        trials.push({ planner, solver })
      }
      const baseline = { name: 'the planner', value: getMedian(trials.map(({ planner }) => planner.time)) }
      const label = `${formatStackCount(stackCount)}, value ${isValueProportional ? 'near weight' : 'independent'}`
      printMeasurement(`Planner: ${label}`, baseline.value)
      printMeasurement(`HiGHS:   ${label}`, getMedian(trials.map(({ solver }) => solver.time)), { baseline })
      allTrials.push(...trials)
    }
  }
  const getPercent = (predicate: (trial: (typeof allTrials)[number]) => boolean) =>
    (100 * allTrials.filter(predicate).length) / allTrials.length
  const speedUp = getMedian(allTrials.map(({ planner, solver }) => solver.time / planner.time))
  printMeasurement(`Times faster than HiGHS, over ${allTrials.length} hoards`, speedUp, {
    unit: '×',
    minTarget: 10,
  })
  printMeasurement(
    'At least HiGHS’s value',
    getPercent(({ planner, solver }) => planner.value >= solver.value),
    { unit: '%', minTarget: 100 },
  )
  printMeasurement(
    'Proved by the planner',
    getPercent(({ planner }) => planner.isOptimal),
    { unit: '%' },
  )
  printMeasurement(
    `Proved by HiGHS in ${HIGHS_SECONDS} s`,
    getPercent(({ solver }) => solver.isOptimal),
    { unit: '%' },
  )

  const hoard = createRandomHoard(200, false)
  const measureWithPieces = async (quantity: number) => {
    const state = createHoardState(hoard, [
      { name: 'Token', category: 'treasure', weight: 1, per: 50, value: 2, quantity },
    ])
    const times = []
    for (let run = 0; run < RUN_COUNT; run++) times.push((await measurePlan(state)).time)
    return getMedian(times)
  }
  const baseline = { name: '100 of them', value: await measureWithPieces(100) }
  printMeasurement('200 stacks and a million coin-sized pieces', await measureWithPieces(1_000_000), {
    baseline,
    maxTarget: 2,
  })
}
