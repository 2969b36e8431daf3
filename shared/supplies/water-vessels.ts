import pluralize from 'pluralize'
import type { ItemFields } from '../model/schema'

/** Days of water for one traveller, at about a gallon a day. */
const DAYS_BY_VESSEL = new Map(
  Object.entries({
    barrel: 40,
    cask: 24,
    drum: 20,
    keg: 10,
    bucket: 3,
    jug: 1,
    gallon: 1,
    gourd: 1,
    skin: 1,
    bottle: 1,
    flask: 1,
    canteen: 1,
  }),
)

const WATER = '(?:(?:fresh|drinking|clean) )?water'
const NAME_PATTERNS = [
  new RegExp(`^(\\w+)(?: of |, | \\()${WATER}\\)?$`),
  new RegExp(`^${WATER}(?:, | \\(|[ -])?(\\w+)\\)?$`),
]

/** Returns the supply fields for a `name` such as "Barrel of water" or "Water keg", otherwise undefined. */
export function inferWaterFields(
  name: string,
): Pick<ItemFields, 'category' | 'supply' | 'charges' | 'icon'> | undefined {
  const text = name.trim().toLowerCase()
  if (new RegExp(`^${WATER}$`).test(text)) return { category: 'consumable', supply: 'water', icon: 'water' }
  const vessel = NAME_PATTERNS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean)
  const days = DAYS_BY_VESSEL.get(pluralize.singular(vessel ?? ''))
  if (days === undefined) return undefined
  return {
    category: 'gear',
    supply: 'water',
    charges: { left: days, max: days },
    icon: days < 10 ? 'water' : 'barrel',
  }
}
