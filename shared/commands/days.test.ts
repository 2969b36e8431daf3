import { expect, test } from 'vitest'
import type { NewItem } from '../model/schema'
import { getDaysLeft, getLastDay } from '../rules/durations'
import { getSupplyDays } from '../supplies/consumption'
import { createContainer, TestCampaign, createItem } from '../testing/test-campaign'
import type { Command } from './schemas'

const createRations = (quantity: number, overrides?: Partial<NewItem>) =>
  createItem('Rations', 2, { supply: 'food', quantity, ...overrides })
const createSkins = (quantity: number) =>
  createItem('Skin', 5, { supply: 'water', quantity, charges: { left: 3, max: 3 } })
const createEndDayCommand = (days: number, overrides?: object): Command => ({
  type: 'endDay',
  days,
  provided: ['water'],
  ...overrides,
})
const getFoodDays = (game: TestCampaign) => getSupplyDays(game.state, 'party')[0]!.days

test('endDay consumes own supplies, then party supplies, and reports missed days', () => {
  const game = new TestCampaign()
  const knight = game.addCharacter('Knight', 300, createRations(9))
  const wizard = game.addCharacter('Wizard', 100, createRations(1))
  const cart = game.addHolder('vehicle', { name: 'Cart', capacity: 99 }, [createRations(2)])
  expect(getFoodDays(game)).toBe(3)
  expect(game.executeAndDescribe(createEndDayCommand(1))).toBe('Day 1 ended; 2 Rations used up')
  expect(game.executeAndDescribe(createEndDayCommand(4))).toBe(
    'Days 2 to 5 passed; 6 Rations used up; Wizard went without food for 2 days',
  )
  expect([knight, wizard, cart].map((id) => game.formatContents(id))).toEqual(['4 Rations', '', ''])
  expect([game.state.settings.day, getFoodDays(game)]).toEqual([6, 0])
  expect(game.executeAndDescribe(createEndDayCommand(2, { sharing: true }))).toBe(
    'Days 6 to 7 passed; 4 Rations used up',
  )
})

test('endDay skips set-down containers, stashes, a scout’s supplies and away characters', () => {
  const game = new TestCampaign()
  game.addCharacter(
    'Knight',
    300,
    createContainer('Pack', 1, { setDown: true, contents: [createRations(5)] }),
  )
  game.addHolder('stash', { name: 'Inn' }, [createRations(5)], 'party')
  const thief = game.addCharacter('Thief', 200, createRations(5, { owner: 'party' }))
  const wizard = game.addCharacter('Wizard', 100, createRations(5))
  game.execute({ type: 'setPresence', holderId: thief, presence: 'scouting' })
  game.execute({ type: 'setPresence', holderId: wizard, presence: 'away' })
  expect(game.executeAndDescribe(createEndDayCommand(1))).toBe(
    'Day 1 ended; Knight went without food; Rations used up',
  )
  expect([game.formatContents(thief), game.formatContents(wizard)]).toEqual(['4 Rations', '5 Rations'])
})

test('a beast consumes feed that a character carries', () => {
  const game = new TestCampaign()
  game.addCharacter('Knight', 300, createRations(1), createItem('Oats', 1, { supply: 'feed' }))
  game.addHolder('beast', { name: 'Mule', capacity: 400 })
  expect(game.executeAndDescribe(createEndDayCommand(1))).toBe('Day 1 ended; Rations and Oats used up')
})

test('endDay spends charges one piece at a time and keeps depleted pieces', () => {
  const game = new TestCampaign()
  const knight = game.addCharacter('Knight', 300, createSkins(3))
  const formatSkins = () =>
    game.state.getChildren(knight).map((skin) => `${skin.quantity} at ${skin.charges!.left}`)
  expect(game.executeAndDescribe(createEndDayCommand(4, { provided: ['food'] }))).toBe(
    'Days 1 to 4 passed; 4 charges of Skin used up',
  )
  expect(formatSkins().sort()).toEqual(['1 at 0', '1 at 2', '1 at 3'])
  game.execute(createEndDayCommand(365, { provided: ['food'] }))
  expect(formatSkins()).toEqual(['3 at 0'])
})

test('dawn charges refill each day, so such a supply never runs out', () => {
  const game = new TestCampaign()
  const dawn = { left: 1, max: 1, dawn: true } as const
  game.addCharacter(
    'Wizard',
    100,
    createItem('Horn', 1, { supply: 'food', charges: dawn }),
    createItem('Wand', 1, { charges: dawn }),
  )
  game.execute({ type: 'useItem', itemId: game.getId('Wand') })
  expect(game.executeAndDescribe(createEndDayCommand(30))).not.toContain('went without')
  expect([game.getItem('Wand').charges, game.getItem('Horn').charges, getFoodDays(game)]).toEqual([
    dawn,
    dawn,
    365,
  ])
})

test('an effect expires when its lastDay ends', () => {
  const game = new TestCampaign()
  const target = game.addHolder('vehicle', { name: 'Cart', capacity: 10 })
  game.execute({
    type: 'addEffect',
    effect: { name: 'Float', target, on: 'load', operation: 'times', amount: 0, lastDay: 2 },
  })
  expect([
    game.executeAndDescribe(createEndDayCommand(1)),
    game.executeAndDescribe(createEndDayCommand(1)),
  ]).toEqual(['Day 1 ended', 'Day 2 ended; Float wore off Cart'])
})

test('a 3-day effect counts down and expires when the third day ends', () => {
  const game = new TestCampaign()
  const target = game.addHolder('vehicle', { name: 'Cart', capacity: 10 })
  game.execute(createEndDayCommand(4))
  const getCurrentDay = () => game.state.settings.day
  const lastDay = getLastDay(3, getCurrentDay())
  game.execute({
    type: 'addEffect',
    effect: { name: 'Float', target, on: 'load', operation: 'times', amount: 0, lastDay },
  })
  for (const daysLeft of [3, 2, 1]) {
    expect(game.state.getSorted('effects').map((effect) => getDaysLeft(effect, getCurrentDay()))).toEqual([
      daysLeft,
    ])
    game.execute(createEndDayCommand(1))
  }
  expect(game.state.getSorted('effects')).toEqual([])
})

test('endDay with days 7 equals 7 commands with days 1', () => {
  const getItemsAfterDays = (dayCounts: number[]) => {
    const game = new TestCampaign()
    game.addCharacter('Knight', 300, createRations(2), createSkins(2), createRations(5, { owner: 'party' }))
    game.addCharacter('Wizard', 100, createRations(9), { ...createSkins(3), owner: 'party' })
    for (const days of dayCounts) game.execute({ type: 'endDay', days })
    return game.state
      .getAll('items')
      .map(({ parent, quantity, charges }) => `${parent} ${quantity} ${charges?.left}`)
      .sort()
  }
  expect(getItemsAfterDays([7])).toEqual(getItemsAfterDays(Array(7).fill(1)))
})
