import { isObject, type JsonObject } from './json'

function renameTierEffects(tier: unknown) {
  if (!isObject(tier) || !Array.isArray(tier.effects)) return tier
  return {
    ...tier,
    effects: tier.effects.map((text: unknown) => (text === 'Movement −0%' ? 'Full speed' : text)),
  }
}

/** Format 1's house-rule form described a tier at 100% speed as "Movement −0%". */
export function renameFullSpeedEffects(rules: JsonObject): JsonObject {
  const migratedRules = { ...rules }
  for (const key of ['tiers', 'beastTiers', 'vehicleTiers']) {
    const tiers = rules[key]
    if (Array.isArray(tiers)) migratedRules[key] = tiers.map(renameTierEffects)
  }
  return migratedRules
}
