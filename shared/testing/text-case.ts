import { expect } from 'vitest'
import * as z from 'zod'
import { loadCatalogue, parseQuickAdd } from '../catalogue'
import { countCoins } from '../coins/denominations'
import { equipFirstArmour } from '../rules/item-roles'
import { getWeightForQuantity } from '../rules/weight'
import { getDescendants } from '../state/queries'
import { toFraction } from '../util/fractions'
import { TestCampaign } from './test-campaign'

/** A number, or the `[min, max]` range of a roll. */
const rangeSchema = z.union([z.number(), z.tuple([z.number(), z.number()])])

export const textCaseSchema = z.object({
  rules: z.string(),
  text: z.string(),
  expect: z.union([
    z.strictObject({ question: z.literal(true) }),
    z.strictObject({
      coins: z.record(z.string(), rangeSchema).default({}),
      items: z
        .array(
          z.strictObject({
            name: z.string(),
            quantity: rangeSchema.optional(),
            weight: rangeSchema.optional(),
            value: rangeSchema.optional(),
            charges: rangeSchema.optional(),
            attunement: z.boolean().optional(),
          }),
        )
        .default([]),
      load: z.number().optional(),
    }),
  ]),
})

/** A case with dice is checked for each seed. */
const SEEDS = ['1', '2', '3']

function expectInRange(
  actual: number | undefined,
  expected: z.infer<typeof rangeSchema> | undefined,
  label: string,
) {
  if (typeof expected === 'number') expect(actual, label).toBeCloseTo(expected, 9)
  else if (expected) {
    expect(actual, label).toBeGreaterThanOrEqual(expected[0])
    expect(actual, label).toBeLessThanOrEqual(expected[1])
  }
}

/** Adds the case's `text` to a lone character, and compares what the character then carries. */
export async function checkTextCase({
  rules: rulesId,
  text,
  expect: expected,
}: z.infer<typeof textCaseSchema>) {
  const { entries } = await loadCatalogue(new TestCampaign(rulesId).state.rules)
  for (const seed of SEEDS) {
    const game = new TestCampaign(rulesId)
    const { rules, settings } = game.state
    const { value: items, error } = parseQuickAdd(text, { rules, entries, coins: settings.coins, seed })
    if ('question' in expected) {
      expect(error?.code).toBe('unclear')
      continue
    }
    if (error) throw new Error(error.message)
    const holderId = game.addCharacter('Ayla', undefined)
    game.addItems(holderId, ...equipFirstArmour(game.state, holderId, items))
    const stacks = getDescendants(game.state, holderId)

    const counts = countCoins(stacks)
    const carriedCoins = settings.coins.filter(({ id }) => counts[id])
    expect(carriedCoins.map(({ code }) => code).sort()).toEqual(Object.keys(expected.coins).sort())
    for (const { id, code } of carriedCoins) expectInRange(counts[id], expected.coins[code], code)

    const itemStacks = stacks.filter(({ coin }) => !coin)
    expect(itemStacks.map(({ name }) => name)).toEqual(
      expected.items.map(({ name }) => expect.stringMatching(new RegExp(`^(?:${name})$`, 'i')) as unknown),
    )
    for (const [index, stack] of itemStacks.entries()) {
      const { quantity, weight, value, charges, attunement } = expected.items[index] ?? {}
      expectInRange(stack.quantity, quantity, `${stack.name}: quantity`)
      expectInRange(getWeightForQuantity(stack, 1, rules)?.valueOf(), weight, `${stack.name}: weight`)
      expectInRange(
        stack.value === undefined ? undefined : toFraction(stack.value).valueOf(),
        value,
        `${stack.name}: value`,
      )
      expectInRange(stack.charges?.max, charges, `${stack.name}: charges`)
      if (attunement !== undefined)
        expect(Boolean(stack.attunement), `${stack.name}: attunement`).toBe(attunement)
    }
    expectInRange(game.getLoadState(holderId).load, expected.load, 'load')
  }
}
