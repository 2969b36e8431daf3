import { expect, test } from 'vitest'
import { MIGRATIONS } from '../file-format/migrations'
import { setTierSpeed } from './form-state'

test.each([
  [['1', '10', '100'], 'Full speed'],
  [['100', '75'], 'Movement −25%'],
  [[''], 'Full speed'],
])('setTierSpeed with the inputs %j sets the effect to %s', (inputs, expected) => {
  const tier = { speedPercent: '50', effects: 'Movement −50%\nNo sprinting' } as any
  for (const input of inputs) setTierSpeed(tier, input)
  expect(tier.effects).toBe(`${expected}\nNo sprinting`)
})

test('the format 2 migration renames a stored "Movement −0%" effect', () => {
  const tiers = [{ name: 'Laden', effects: ['Movement −0%', 'No sprinting'] }]
  expect(MIGRATIONS[0]!.records!.ruleSets!({ tiers }).tiers).toMatchObject([
    { effects: ['Full speed', 'No sprinting'] },
  ])
})
