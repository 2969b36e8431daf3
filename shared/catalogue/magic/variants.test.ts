import { describe, expect, test } from 'vitest'
import { SYSTEMS } from '../../rule-systems'
import { toFraction } from '../../util/fractions'
import { loadBasicCatalogue, loadCatalogue } from '../load'
import { findEntryByName } from '../lookup'
import { getDisguiseName } from './disguise'

const getSystem = (id: string) => SYSTEMS.find((rules) => rules.id === id)!

describe.each(['2014', '2024'])('findEntryByName in the 5e catalogue of %s', async (edition) => {
  const { entries } = await loadCatalogue(getSystem('5e'), edition)
  const findItem = (name: string) => findEntryByName(name, entries)?.item

  test.each([
    ['+1 longsword', '+1 longsword', 3, 415, 'uncommon'],
    ['Dagger, +2', '+2 dagger', 1, 4002, 'rare'],
    ['longbow (+3)', '+3 longbow', 2, 40_050, 'veryRare'],
    ['plate armor +1', '+1 plate armour', 65, 5500, 'rare'],
    ['+1 studded leather', '+1 studded leather armour', 13, 4045, 'rare'],
    ['shield +1', '+1 shield', 6, 410, 'uncommon'],
    ['+1 crossbow bolts', '+1 crossbow bolt', 1.5, 20.05, 'uncommon'],
    ['+4 mace', '+4 mace', 4, undefined, undefined],
    ['+2 wand of the war mage', 'Wand of the war mage +2', 1, 4000, 'rare'],
    ['flame tongue', 'Flame tongue (longsword)', 3, 4015, 'rare'],
    ['flame tongue greatsword', 'Flame tongue (greatsword)', 6, 4050, 'rare'],
    ['mithral half plate', 'Mithral armour (half plate)', 40, 1150, 'uncommon'],
    ['Adamantine Armor (Plate)', 'Adamantine armour (plate)', 65, 1900, 'uncommon'],
    ['scimitar of sharpness', 'Sword of sharpness (scimitar)', 3, 40_025, 'veryRare'],
    ['spell scroll (fireball)', 'Spell scroll (fireball)', 0, 300, 'uncommon'],
    ['scroll of Tasha’s hideous laughter', 'Spell scroll (tasha’s hideous laughter)', 0, 50, 'common'],
    ['spell scroll (9th level)', 'Spell scroll (level 9)', 0, 100_000, 'legendary'],
    ['spell scroll (frog rain, level 4)', 'Spell scroll (frog rain)', 0, 2000, 'rare'],
    ['spell scroll (frog rain)', 'Spell scroll (frog rain)', 0, undefined, undefined],
    ['potion of healing (greater)', 'Potion of greater healing', 0.5, 200, 'uncommon'],
    ['bracers of defense', 'Bracers of defence', 1, 4000, 'rare'],
  ])('%s is %s, of %s lb and %s gp', (text, ...expected) => {
    const { name, weight, value, rarity } = findItem(text)!
    expect([name, weight, value && toFraction(value).div(100).valueOf(), rarity]).toEqual(expected)
  })

  test.each(['+1 torch', 'flame tongue shield', 'scroll of pedigree', '+1 sun blade', 'vicious', '+1'])(
    '%s has no entry',
    (text) => expect(findItem(text)).toBeUndefined(),
  )

  test('entries have their attunement, effect, charges and capacity', () => {
    expect(findItem('gauntlets of ogre power')).toMatchObject({
      attunement: true,
      effect: { on: 'score', operation: 'atLeast', amount: 19 },
    })
    expect(findItem('wand of web')?.charges).toEqual({ left: 7, max: 7, dawn: true, recharge: '1d6+1' })
    expect(findItem('handy haversack')).toMatchObject({
      weightless: true,
      holds: edition === '2014' ? 120 : 900,
    })
    expect(entries.filter(({ item }) => item.rarity && !item.value).map(({ item }) => item.rarity)).toEqual([
      'artifact',
    ])
  })
})

test('a +1 weapon has its base’s weight and no price in a system without magic prices', async () => {
  const { entries } = await loadCatalogue(getSystem('ose'))
  const { value, ...dagger } = findEntryByName('dagger', entries)!.item
  expect(findEntryByName('dagger +1', entries)?.item).toEqual({ ...dagger, name: '+1 dagger' })
})

test('loadBasicCatalogue omits the magic list', async () => {
  const { entries } = await loadBasicCatalogue(getSystem('5e'))
  expect(findEntryByName('wand of web', entries)).toBeUndefined()
})

describe('getDisguiseName', async () => {
  const { entries } = await loadCatalogue(getSystem('5e'), '2024')

  test.each([
    ['gauntlets of ogre power', /^Iron gauntlets$/],
    ['+2 dagger', /^Dagger$/],
    ['mithral half plate', /^Half plate armour$/],
    ['sun blade', /^Longsword$/],
    ['potion of poison', /^\w+ potion$/],
    ['spell scroll (wall of stone)', /^\w+ scroll$/],
  ])('disguises %s as %s', (name, expected) => {
    expect(getDisguiseName(findEntryByName(name, entries)!.item, entries)).toMatch(expected)
  })

  test('no disguise is the name of a magic item', () => {
    const magicItems = entries.map(({ item }) => item).filter(({ rarity }) => rarity)
    const names = magicItems.map((item) => getDisguiseName(item, entries))
    expect(names.filter((name) => findEntryByName(name, entries)?.item.rarity)).toEqual([])
  })
})
