import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { getPartyWealth } from '../coins/purses'
import { FORMAT_VERSION } from '../model/limits'
import { CampaignState } from '../state/campaign-state'
import { findEncumbrance } from '../rules/encumbrance'
import { parseCampaignFile } from './parse-campaign'
import { formatChange } from '../messages/format-events'

// An export in the released format 1. Never edit this fixture.
const text = readFileSync(new URL('format-1.haversack', import.meta.url), 'utf8')

test('migrates a format 1 export that uses every feature without loss', () => {
  const { history, ...campaign } = JSON.parse(text)
  expect(parseCampaignFile(text)).toEqual({
    value: {
      campaign: { ...campaign, formatVersion: FORMAT_VERSION, rollTables: [] },
      history,
      repairs: [],
      storedVersion: 1,
    },
  })
})

test('computes the same loads, wealth and history text after migrating from format 1', () => {
  const { campaign, history } = parseCampaignFile(text).value!
  const state = new CampaignState(campaign)
  const loads = state.getAll('holders').flatMap(({ id, name }) => {
    const encumbrance = findEncumbrance(state, id)
    return encumbrance ? [[name, `${encumbrance.realLoad.toFraction(true)} of ${encumbrance.capacity}`]] : []
  })
  expect(Object.fromEntries(loads)).toEqual({
    Knight: '98 91/100 of 509',
    Wizard: '26 2/3 of 185',
    Thief: '3 1/2 of 156',
    斥候: '0 of 180',
    Bard: '0 of 135',
    Mule: '20 of 420',
    Cart: '266 2/3 of 2100',
    Hermit: '0 of 247.5',
  })
  expect(getPartyWealth(state, 'party').toFraction(true)).toBe('166286 2/3')
  expect(history.map(({ events }) => formatChange(events))).toContain('Thief took 2 Torches from Loot')
})
