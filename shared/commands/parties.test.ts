import { describe, expect, test } from 'vitest'
import type { EffectInput } from '../model/schema'
import { getOwnerId } from '../state/queries'
import { TestCampaign, createItem } from '../testing/test-campaign'
import type { Command } from './schemas'

function setUpParty(rules = 'party') {
  const game = new TestCampaign(rules)
  const knight = game.addCharacter('Knight', 300, createItem('Battleaxe', 75))
  return { game, knight, wizard: game.addCharacter('Wizard', 100) }
}
const getHolder = (game: TestCampaign, id: string) => game.state.get('holders', id)!

describe('the hero bonus', () => {
  test('applies to a lone character, ends when a second joins, and returns with the hero flag', () => {
    const game = new TestCampaign()
    const ayla = game.addCharacter('Ayla', 250)
    game.addHolder('beast', { name: 'Mule', capacity: 400 })
    expect(game.getLoadState(ayla).capacity).toBe(375)
    expect(game.executeAndDescribe({ type: 'addHolder', kind: 'character', profile: { name: 'Bram' } })).toBe(
      'Added Bram; Ayla no longer has the hero bonus',
    )
    expect(game.getLoadState(ayla).capacity).toBe(250)
    game.execute({ type: 'editHolder', holderId: ayla, set: { hero: true } })
    expect(game.getLoadState(ayla).capacity).toBe(375)
  })

  test('applies after leaveParty, but not after setPresence', () => {
    const { game, knight, wizard } = setUpParty()
    const getCapacities = () => [knight, wizard].map((id) => game.getLoadState(id).capacity)
    for (const presence of ['scouting', 'away'] as const) {
      game.execute({ type: 'setPresence', holderId: wizard, presence })
      expect(getCapacities()).toEqual([300, 100])
    }
    game.execute({ type: 'leaveParty', holderId: wizard })
    expect(getCapacities()).toEqual([450, 150])
    expect(game.getError({ type: 'leaveParty', holderId: wizard }).message).toBe('Wizard is already alone.')
  })

  test('applies to one hero of an alliance: the strongest, or bonusTo', () => {
    const { game, knight, wizard } = setUpParty()
    const getCapacities = () => [knight, wizard].map((id) => game.getLoadState(id).capacity)
    game.execute({ type: 'leaveParty', holderId: knight })
    game.execute({
      type: 'joinParties',
      partyId: getHolder(game, knight).party!,
      into: 'party',
      alliance: true,
    })
    expect(getCapacities()).toEqual([450, 100])
    game.execute({ type: 'giveHeroBonus', partyId: 'party', holderId: wizard })
    expect(getCapacities()).toEqual([300, 150])
    game.execute({ type: 'editHolder', holderId: wizard, set: { hero: null } })
    expect(getCapacities()).toEqual([450, 100])
    expect(game.getError({ type: 'giveHeroBonus', partyId: 'party', holderId: wizard }).code).toBe('notHero')
  })
})

describe('Watch Our Stuff', () => {
  const createWatchCommand = (watcherId: string | null): Command => ({
    type: 'setWatcher',
    partyId: 'party',
    watcherId,
  })

  test('cannot start or end during the combat phase', () => {
    const { game, knight, wizard } = setUpParty()
    game.execute(createWatchCommand(wizard))
    game.execute({ type: 'setCombatPhase', partyId: 'party', on: true })
    expect(
      [createWatchCommand(null), createWatchCommand(knight)].map((command) => game.getError(command).code),
    ).toEqual(['combat', 'combat'])
  })

  test('requires two present characters and the watchOurStuff rule', () => {
    const { game, knight, wizard } = setUpParty()
    expect(game.getError(createWatchCommand(game.addHolder('beast', { name: 'Mule' }))).code).toBe('watcher')
    game.execute({ type: 'setPresence', holderId: wizard, presence: 'scouting' })
    expect(game.getError(createWatchCommand(knight)).code).toBe('alone')
    const solar = setUpParty('solar-blades')
    expect(solar.game.getError(createWatchCommand(solar.knight)).code).toBe('noWatch')
  })

  test.each<[string, (knight: string, wizard: string) => Command]>([
    ['on setWatcher with null', () => createWatchCommand(null)],
    ['on endDay', () => ({ type: 'endDay', days: 1 })],
    ['when the watcher leaves', (_, holderId) => ({ type: 'leaveParty', holderId })],
    ['when the watcher is removed', (_, holderId) => ({ type: 'removeHolder', holderId })],
    ['when the watcher is left alone', (holderId) => ({ type: 'setPresence', holderId, presence: 'away' })],
  ])('ends %s, and restores the loads', (_, createCommand) => {
    const { game, knight, wizard } = setUpParty()
    game.execute(createWatchCommand(wizard))
    expect(game.getLoadState(knight).load).toBe(0)
    expect(game.executeAndDescribe(createCommand(knight, wizard))).toContain('Watch Our Stuff ended')
    expect(game.getLoadState(knight).load).toBe(75)
  })
})

describe('holders', () => {
  test('removeHolder moves items to the loot pile, clears ownership and removes effects', () => {
    const { game, knight, wizard } = setUpParty()
    game.addItems(wizard, createItem('Ring', 0, { owner: knight }))
    game.execute({
      type: 'addEffect',
      effect: { name: 'Might', target: knight, on: 'capacity', operation: 'add', amount: 5 },
    })
    game.execute({ type: 'removeHolder', holderId: knight })
    expect([game.formatContents('loot'), getOwnerId(game.state, game.getId('Ring'))]).toEqual([
      'Ring, Battleaxe',
      'loot',
    ])
    expect(game.state.getAll('effects')).toEqual([])
    expect(game.getError({ type: 'removeHolder', holderId: 'loot' }).code).toBe('loot')
  })

  test('removeHolder keeps a hidden stash’s items hidden', () => {
    const game = new TestCampaign()
    game.execute({
      type: 'removeHolder',
      holderId: game.addHolder('stash', { name: 'Hoard', hidden: true }, [createItem('Crown')]),
    })
    expect(game.getItem('Crown', 'loot').hidden).toBe(true)
  })

  test('reorderHolder changes the sort order', () => {
    const { game, knight, wizard } = setUpParty()
    game.execute({ type: 'reorderHolder', holderId: wizard, before: knight })
    expect(game.state.getSorted('holders').map(({ name }) => name)).toEqual(['Loot', 'Wizard', 'Knight'])
  })

  test.each([
    [{ score: 101 }, 'Strength is from 0 to 100.'],
    [{ score: 9.5 }, 'Strength is a whole number.'],
    [{ size: 'vast' }, 'These rules have no size called “vast”.'],
  ])('addHolder rejects %j in 5e', (fields, message) => {
    const profile = { name: 'Ayla', ...fields }
    expect(new TestCampaign('5e').getError({ type: 'addHolder', kind: 'character', profile }).message).toBe(
      message,
    )
  })

  test('stashLoot moves the loot to a new stash, which a party can claim', () => {
    const game = new TestCampaign()
    expect(game.getError({ type: 'stashLoot', name: 'Cache' }).code).toBe('empty')
    game.addItems('loot', createItem('Brazier', 140), ...game.createCoinItems('5 gp'))
    game.execute({ type: 'stashLoot', name: 'Cache' })
    const cache = game.getId('Cache')
    expect([game.formatContents('loot'), game.formatContents(cache), game.formatPurse('party')]).toEqual([
      '',
      'Brazier, 5 gp',
      '',
    ])
    game.execute({ type: 'claimStash', holderId: cache, partyId: 'party' })
    game.execute({ type: 'revealStash', holderId: cache })
    expect(game.formatPurse('party')).toBe('5 gp')
  })
})

describe('parties', () => {
  test('moving the last member removes the party and transfers its fund', () => {
    const game = new TestCampaign()
    const ayla = game.addCharacter('Ayla', 100, ...game.createCoinItems('9 gp', { owner: 'party' }))
    game.execute({ type: 'addParty', name: 'Rivals' })
    const partyId = game.getId('Rivals')
    expect(game.getError({ type: 'removeParty', partyId: 'party' }).code).toBe('notEmpty')
    game.execute({ type: 'moveToParty', holderId: ayla, partyId })
    expect([game.state.getCount('parties'), game.formatPurse(partyId)]).toEqual([1, '9 gp'])
  })

  test('a scout keeps an unshared mount, and dismounts from a shared one', () => {
    const { game, knight, wizard } = setUpParty()
    const horse = game.addHolder('beast', { name: 'Horse', capacity: 900 })
    game.execute({ type: 'setMount', holderId: knight, bearerId: horse })
    game.execute({ type: 'setPresence', holderId: knight, presence: 'scouting' })
    expect(getHolder(game, horse).presence).toBe('scouting')
    expect(game.getError({ type: 'setMount', holderId: wizard, bearerId: horse }).code).toBe('apart')
    game.execute({ type: 'setPresence', holderId: knight, presence: 'present' })
    game.execute({ type: 'setMount', holderId: wizard, bearerId: horse })
    game.execute({ type: 'setPresence', holderId: knight, presence: 'scouting' })
    expect([getHolder(game, horse).presence, getHolder(game, knight).rides]).toEqual([undefined, undefined])
  })

  test('setMount and setDrawnVehicle reject cycles', () => {
    const { game, knight, wizard } = setUpParty()
    const horse = game.addHolder('beast', { name: 'Horse' })
    const cart = game.addHolder('vehicle', { name: 'Cart' })
    const createMountCommand = (holderId: string, bearerId: string): Command => ({
      type: 'setMount',
      holderId,
      bearerId,
    })
    game.execute(createMountCommand(wizard, knight))
    game.execute(createMountCommand(knight, horse))
    game.execute({ type: 'setDrawnVehicle', holderId: horse, vehicleId: cart })
    expect(
      [
        createMountCommand(horse, horse),
        createMountCommand(horse, wizard),
        createMountCommand(cart, wizard),
      ].map((command) => game.getError(command).message),
    ).toEqual(['Horse cannot carry themself.', 'Horse is carrying Knight.', 'Horse is drawing Cart.'])
    game.execute({ type: 'setDrawnVehicle', holderId: horse, vehicleId: null })
    game.execute(createMountCommand(cart, horse))
    expect(game.getError({ type: 'setDrawnVehicle', holderId: horse, vehicleId: cart }).message).toBe(
      'Horse is carrying Cart.',
    )
  })
})

describe('effects', () => {
  const baseEffect: EffectInput = {
    name: 'Might',
    target: 'party',
    on: 'capacity',
    operation: 'times',
    amount: 2,
  }

  test.each<[Partial<EffectInput>, string]>([
    [{ amount: -1 }, 'negative'],
    [{ amount: 1001 }, 'tooLarge'],
    [{ operation: 'add', amount: 1.5 }, 'notWhole'],
    [{ lastDay: 0 }, 'past'],
    [{ target: 'loot' }, 'stash'],
  ])('addEffect rejects %j', (overrides, code) => {
    expect(
      setUpParty().game.getError({ type: 'addEffect', effect: { ...baseEffect, ...overrides } }).code,
    ).toBe(code)
  })

  test('editEffect can switch off an effect whose lastDay has passed', () => {
    const { game } = setUpParty()
    const effectId = game.execute({ type: 'addEffect', effect: { ...baseEffect, lastDay: 2 } }).edits[0]!.id
    expect(game.getLoadState('party').capacity).toBe(800)
    // Only a hand-edited file can have a day past an effect's `lastDay`.
    const campaign = game.state.toCampaign(0)
    const laterGame = new TestCampaign({ ...campaign, settings: { ...campaign.settings, day: 9 } })
    expect(laterGame.executeAndDescribe({ type: 'editEffect', effectId, set: { off: true } })).toBe(
      'Switched Might off for the party',
    )
    expect([laterGame.getLoadState('party').capacity, laterGame.state.getCount('effects')]).toEqual([400, 1])
  })
})
