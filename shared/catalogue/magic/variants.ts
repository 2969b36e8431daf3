import type { NewItem } from '../../model/schema'
import { getArmourSlot } from '../../rules/item-roles'
import { toAmount, toFraction } from '../../util/fractions'
import { omitEmptyFields } from '../../util/patch'
import { getLookupKey, splitIntoStems, stripParenthetical } from '../names'
import { SPELL_NAMES_BY_LEVEL } from './spell-levels'

/** Returns the catalogue item whose name or alias is `name`. */
type ItemFinder = (name: string) => NewItem | undefined

const lowerFirst = (text: string) => text.charAt(0).toLowerCase() + text.slice(1)
export const formatBonusName = (bonus: number, baseName: string) =>
  `+${bonus} ${baseName.split(', ').map(lowerFirst).reverse().join(' ')}`

/** Items of equal kind can replace each other as a base. Undefined for an item that cannot be a base. */
function getBaseKind(item: NewItem): string | undefined {
  if (item.category === 'armour') return getArmourSlot(item)
  return item.category === 'weapon' || item.category === 'ammunition' ? item.category : undefined
}

/** Returns the mundane weapon, armour or ammunition `name`, in which "armour" is optional. */
const findBase = (name: string, findItem: ItemFinder) =>
  [findItem(name), findItem(`${name} armour`), findItem(`${name.replace(/ mail$/i, '')} armour`)].find(
    (item) => item && !item.rarity && getBaseKind(item),
  )

/** A magic item whose name includes its base: "+1 longsword" or "Flame tongue (longsword)". */
export interface MagicTemplate {
  item: NewItem
  base: NewItem
  /** The stems of the name without the base and without `GENERIC_STEMS`. */
  stems: string[]
}

const GENERIC_STEMS = ['armour', 'weapon', 'sword', 'axe', 'blade', 'ammunition']

export function findTemplates(items: NewItem[], findItem: ItemFinder): MagicTemplate[] {
  return items.flatMap((item) => {
    const [, bonus, baseAfterBonus, baseInParentheses] =
      (item.rarity && /^(\+\d) (.+)|\((.+)\)$/.exec(item.name)) ?? []
    const baseName = baseAfterBonus ?? baseInParentheses
    const base = baseName && findBase(baseName, findItem)
    if (!base || base.category !== item.category) return []
    const stems = splitIntoStems(bonus ?? stripParenthetical(item.name))
    return { item, base, stems: stems.filter((stem) => !GENERIC_STEMS.includes(stem)) }
  })
}

function replaceBase({ item, base: oldBase }: MagicTemplate, base: NewItem, name: string): NewItem {
  const { icon, weight, per } = base
  const value =
    item.value &&
    toAmount(
      toFraction(item.value)
        .sub(toFraction(oldBase.value ?? 0))
        .add(toFraction(base.value ?? 0)),
    )
  return omitEmptyFields({ ...item, name, icon, weight, per, value })
}

function buildBonusItem(name: string, templates: MagicTemplate[], findItem: ItemFinder) {
  const match = /^\+(\d) (.+)$|^(.+?),? ?\(?\+(\d)\)?$/.exec(name)
  const base = match && findBase(match[2] ?? match[3] ?? '', findItem)
  if (!base) return undefined
  const bonus = Number(match[1] ?? match[4])
  const bonusName = formatBonusName(bonus, base.name)
  const template = templates.find(
    (other) => other.item.name.startsWith(`+${bonus} `) && getBaseKind(other.base) === getBaseKind(base),
  )
  if (template) return replaceBase(template, base, bonusName)
  // This catalogue has no price for `bonus`, and the base's price would be wrong.
  return omitEmptyFields({ ...base, name: bonusName, quantity: 1, value: undefined })
}

function buildNamedItem(name: string, templates: MagicTemplate[], findItem: ItemFinder) {
  const stems = splitIntoStems(name)
  for (const template of templates) {
    if (template.item.name.startsWith('+') || !template.stems.every((stem) => stems.includes(stem))) continue
    const baseStems = stems.filter((stem) => !template.stems.includes(stem))
    const base =
      findBase(baseStems.join(' '), findItem) ??
      findBase(baseStems.filter((stem) => !GENERIC_STEMS.includes(stem)).join(' '), findItem)
    if (!base || getBaseKind(base) !== getBaseKind(template.base)) continue
    const baseName = lowerFirst(base.name).replace(/ armour$/, '')
    return replaceBase(template, base, `${stripParenthetical(template.item.name)} (${baseName})`)
  }
  return undefined
}

let spellLevelsByKey: Map<string, number> | undefined

function findSpellLevel(spellName: string): number | undefined {
  spellLevelsByKey ??= new Map(
    SPELL_NAMES_BY_LEVEL.flatMap((names, level) =>
      names.split(',').map((name) => [getLookupKey(name), level]),
    ),
  )
  // Books prefix some spells with a wizard's name, which the SRD omits.
  return (
    spellLevelsByKey.get(getLookupKey(spellName)) ??
    spellLevelsByKey.get(getLookupKey(spellName.replace(/^\S+['’]s /, '')))
  )
}

const SCROLL_PATTERN = /^(spell )?scrolls?(?: ?\((.+)\)|(?: of|:|,) (.+))$/i
const LEVEL_PATTERN = /\b(?:level (\d)|(\d)(?:st|nd|rd|th)[ -]level|cantrip)\b/i

function buildScroll(name: string, findItem: ItemFinder) {
  const [, spellPrefix, textInParentheses, textAfter] = SCROLL_PATTERN.exec(name) ?? []
  const text = textInParentheses ?? textAfter
  if (!text) return undefined
  const levelMatch = LEVEL_PATTERN.exec(text)
  const spellName = text.replace(LEVEL_PATTERN, '').replace(/^[\s,()]+|[\s,()]+$/g, '')
  const level = levelMatch ? Number(levelMatch[1] ?? levelMatch[2] ?? 0) : findSpellLevel(spellName)
  const scroll = findItem(`Spell scroll (${level ? `level ${level}` : 'cantrip'})`)
  if (!scroll || (level === undefined && !spellPrefix)) return undefined
  if (!spellName) return scroll
  const item = { ...scroll, name: `Spell scroll (${spellName.toLowerCase()})` }
  return level === undefined ? omitEmptyFields({ ...item, value: undefined, rarity: undefined }) : item
}

/** Builds "+1 longsword", "plate armor +1", "flame tongue rapier" or "spell scroll (fireball)" from its base. */
export function buildMagicVariant(
  name: string,
  getTemplates: () => MagicTemplate[],
  findItem: ItemFinder,
): NewItem | undefined {
  const [, healingGrade] = /^potions? of healing ?[(,] ?(\w+)\)?$/i.exec(name) ?? []
  if (healingGrade) return findItem(`Potion of ${healingGrade} healing`)
  if (!name.includes('+'))
    return buildScroll(name, findItem) ?? buildNamedItem(name, getTemplates(), findItem)
  return findItem(name.replace(/^(\+\d) (.+)/, '$2 $1')) ?? buildBonusItem(name, getTemplates(), findItem)
}
