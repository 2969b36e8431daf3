import { expect, test } from 'vitest'
import { getOwnerId } from '../state/queries'
import { createContainer, createItem, TestCampaign } from '../testing/test-campaign'

function setUpParty() {
  const game = new TestCampaign()
  const [ayla, bram] = ['Ayla', 'Bram'].map((name) => game.addCharacter(name, 100)) as [string, string]
  const mule = game.addHolder('beast', { name: 'Mule', capacity: 900 }, [
    createContainer('Bags', 1, {
      contents: [...game.createCoinItems('50 gp'), createItem('Lute', 1, { owner: ayla })],
    }),
  ])
  const cart = game.addHolder('vehicle', { name: 'Cart', capacity: 900 })
  const getHolder = (id: string) => game.state.get('holders', id)!
  const setPresence = (holderId: string, presence: 'present' | 'scouting' | 'away') =>
    game.executeAndDescribe({ type: 'setPresence', holderId, presence })
  return { game, ayla, bram, mule, cart, getHolder, setPresence }
}

test('a rider leaves on foot with its own items; the mount, cargo and fund stay', () => {
  const { game, ayla, mule, getHolder } = setUpParty()
  game.execute({ type: 'setMount', holderId: ayla, bearerId: mule })
  game.execute({ type: 'leaveParty', holderId: ayla })
  expect([getHolder(mule).party, getHolder(ayla).rides, getHolder(ayla).suspendedLink]).toEqual([
    'party',
    undefined,
    undefined,
  ])
  expect([game.formatContents(mule), game.formatContents(ayla)]).toEqual(['Bags [50 gp]', 'Lute'])
})

test('leaveParty with includeLinked names the mount and unloads the party’s cargo', () => {
  const { game, ayla, mule, getHolder } = setUpParty()
  game.execute({ type: 'setMount', holderId: ayla, bearerId: mule })
  expect(game.executeAndDescribe({ type: 'leaveParty', holderId: ayla, includeLinked: true })).toContain(
    'Mule left the party for good; Ayla left the party for good',
  )
  expect(getHolder(mule).party).toBe(getHolder(ayla).party)
  expect([mule, ayla, 'loot'].map((id) => game.formatContents(id))).toEqual(['', 'Lute', 'Bags [50 gp]'])
  expect(game.formatPurse('party')).toBe('50 gp')
})

test('moveToParty names the mount and keeps the owner of its cargo', () => {
  const { game, ayla, mule } = setUpParty()
  game.execute({ type: 'setMount', holderId: ayla, bearerId: mule })
  game.execute({ type: 'addParty', name: 'Rivals' })
  expect(
    game.executeAndDescribe({ type: 'moveToParty', holderId: ayla, partyId: game.getId('Rivals') }),
  ).toContain('Mule joined Rivals')
  expect(getOwnerId(game.state, game.getId('Gold piece'))).toBe('party')
})

test.each(['scouting', 'away'] as const)(
  'links are suspended during presence "%s" and restored on return',
  (presence) => {
    const { game, ayla, mule, cart, getHolder, setPresence } = setUpParty()
    game.execute({ type: 'setDrawnVehicle', holderId: mule, vehicleId: cart })
    game.execute({ type: 'setMount', holderId: ayla, bearerId: cart })
    const holdersBefore = [mule, ayla].map(getHolder)
    expect(setPresence(mule, presence)).toContain('Mule was unhitched')
    expect(setPresence(ayla, presence)).toContain('Ayla is on foot')
    expect(game.getLoadState(cart).load).toBe(0)
    expect(setPresence(mule, 'present')).toBe('Mule is back; Mule draws Cart')
    expect(setPresence(ayla, 'present')).toBe('Ayla is back; Cart carries Ayla')
    expect([mule, ayla].map(getHolder)).toEqual(holdersBefore)
  },
)

test('a suspended link is dropped if its target is removed', () => {
  const { game, mule, cart, getHolder, setPresence } = setUpParty()
  game.execute({ type: 'setDrawnVehicle', holderId: mule, vehicleId: cart })
  setPresence(mule, 'scouting')
  game.execute({ type: 'removeHolder', holderId: cart })
  expect([getHolder(mule).suspendedLink, setPresence(mule, 'present')]).toEqual([undefined, 'Mule is back'])
})

test('setMount stores bodyWeight only if it differs from the current value', () => {
  const { game, ayla, mule, getHolder } = setUpParty()
  game.execute({ type: 'setMount', holderId: ayla, bearerId: mule, bodyWeight: game.state.rules.bodyWeight })
  expect(getHolder(ayla).bodyWeight).toBeUndefined()
  game.execute({ type: 'setMount', holderId: ayla, bearerId: mule, bodyWeight: 91 })
  expect(getHolder(ayla).bodyWeight).toBe(91)
})
