import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { SearchBudget, computePlanForTier } from '../planner'
import { findEncumbrance } from '../rules/encumbrance'
import { getContentTotals } from '../rules/totals'
import { checkDivisionCase } from './division-case'
import { divisionCaseSchema, loadCaseSchema, plannerCaseSchema } from './case-format'
import { setUpCase, toNewItem } from './case-setup'
import { checkTextCase, textCaseSchema } from './text-case'

const PLANNER_STEPS = 50_000_000

// npm runs scripts in the project directory, and stores the caller's directory in INIT_CWD.
const casesDirectory = process.env.CASES
  ? resolve(process.env.INIT_CWD ?? '', process.env.CASES)
  : join(import.meta.dirname, 'cases')

function readCases(file: string): { name?: string }[] {
  try {
    return parseOrThrow(
      z.array(z.looseObject({})),
      JSON.parse(readFileSync(join(casesDirectory, file), 'utf8')),
    )
  } catch (cause) {
    throw new Error(`${file} is not a JSON array of cases.`, { cause })
  }
}

function parseOrThrow<T>(schema: z.ZodType<T>, rawCase: unknown): T {
  const { data, error } = schema.safeParse(rawCase)
  if (error) throw new Error(z.prettifyError(error))
  return data
}

/** Rounds to 9 decimal places, because a JSON case cannot express a fraction such as 1/3 exactly. */
const roundValues = (values: Record<string, number | undefined>) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, Number(value?.toFixed(9))]))

function checkLoads(rawCase: unknown) {
  const testCase = parseOrThrow(loadCaseSchema, rawCase)
  const { game, getId } = setUpCase(testCase)
  for (const [name, values] of Object.entries(testCase.expect)) {
    expect(roundValues(game.getLoadState(getId(name))), name).toMatchObject(roundValues(values))
  }
}

function checkPlan(rawCase: unknown) {
  const testCase = parseOrThrow(plannerCaseSchema, rawCase)
  const { game, getId } = setUpCase(testCase)
  const { state } = game
  const lootId = state.settings.loot
  game.addItems(lootId, ...testCase.loot.map(toNewItem))
  const initialLootValue = getContentTotals(state, lootId).value
  const request = { job: 'share' as const, partyId: getId('party'), sources: [lootId] }
  game.execute(computePlanForTier(state, request, testCase.tier, new SearchBudget(PLANNER_STEPS)).command)
  for (const { name } of testCase.members)
    expect(findEncumbrance(state, getId(name))?.realTier, name).toBeLessThanOrEqual(testCase.tier)
  expect(initialLootValue.sub(getContentTotals(state, lootId).value).valueOf()).toBe(testCase.expect.value)
}

const isDivisionCase = (rawCase: unknown) =>
  z.object({ expect: z.object({ excess: z.number() }) }).safeParse(rawCase).success

const files = readdirSync(casesDirectory)
  .filter((file) => /\.json$/i.test(file))
  .map((file) => ({ file, cases: readCases(file) }))
  .filter(({ cases }) => cases.length > 0)
if (files.length === 0) throw new Error(`No cases found in ${casesDirectory}.`)

for (const { file, cases } of files) {
  describe(file, () => {
    for (const [index, rawCase] of cases.entries()) {
      test(rawCase.name ?? `case ${index + 1}`, () =>
        'text' in rawCase
          ? checkTextCase(parseOrThrow(textCaseSchema, rawCase))
          : isDivisionCase(rawCase)
            ? checkDivisionCase(parseOrThrow(divisionCaseSchema, rawCase))
            : ('loot' in rawCase ? checkPlan : checkLoads)(rawCase),
      )
    }
  })
}
