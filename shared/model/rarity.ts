import type { Rarity } from './constants'

export const RARITY_LABELS: Record<Rarity, string> = {
  common: 'common',
  uncommon: 'uncommon',
  rare: 'rare',
  veryRare: 'very rare',
  legendary: 'legendary',
  artifact: 'artifact',
}
