/**
 * The tables that are stored as arrays, in file order. They are listed apart from `TABLES`, which the compiler
 * checks against this list, so that `CampaignState` loads without zod.
 */
export const LIST_TABLE_NAMES = [
  'ruleSets',
  'parties',
  'holders',
  'effects',
  'entries',
  'rollTables',
  'items',
] as const
export const TABLE_NAMES = ['settings', ...LIST_TABLE_NAMES] as const
export type TableName = (typeof TABLE_NAMES)[number]

export const CATEGORIES = [
  'gear',
  'weapon',
  'armour',
  'clothing',
  'container',
  'ammunition',
  'consumable',
  'treasure',
  'coin',
] as const
export type Category = (typeof CATEGORIES)[number]

/** The kinds of supply that a holder consumes daily. */
export const NEEDS = ['food', 'water', 'feed'] as const
export type Need = (typeof NEEDS)[number]

export const MEASURES = ['enc', 'items', 'lb', 'bulk', 'coins', 'slots'] as const
export type Measure = (typeof MEASURES)[number]

export const PLAN_MARKS = ['pinned', 'movable', 'mustTake', 'junk'] as const

export const RARITIES = ['common', 'uncommon', 'rare', 'veryRare', 'legendary', 'artifact'] as const
export type Rarity = (typeof RARITIES)[number]

/** Item icon names. The renderer maps each to an icon component. */
export const ICONS = [
  'anchor',
  'anvil',
  'apple',
  'armour',
  'arrow',
  'axe',
  'backpack',
  'barrel',
  'battery',
  'bed',
  'bell',
  'bomb',
  'bone',
  'book',
  'boots',
  'bottle',
  'bow',
  'box',
  'chain',
  'chest',
  'chip',
  'coins',
  'compass',
  'crown',
  'cup',
  'dagger',
  'dice',
  'feather',
  'feed',
  'fish',
  'flame',
  'flask',
  'food',
  'fuel',
  'gear',
  'gem',
  'glasses',
  'gun',
  'hammer',
  'helmet',
  'herb',
  'key',
  'lamp',
  'lock',
  'map',
  'medicine',
  'music',
  'orb',
  'painting',
  'pen',
  'pick',
  'pot',
  'radio',
  'ring',
  'rope',
  'sack',
  'scope',
  'scroll',
  'shield',
  'shirt',
  'shovel',
  'skull',
  'staff',
  'statue',
  'sword',
  'tent',
  'tool',
  'torch',
  'wand',
  'water',
] as const
export type IconName = (typeof ICONS)[number]

export const WHOLE_PIECES_MESSAGE = 'One item cannot be shared: a stack divides in whole pieces only.'

export const DEFAULT_PARTY_NAME = 'The party'
