import type { RuleSystem } from '../model/rule-schema'
import { COPPER, GOLD, PLATINUM, SILVER, STOPPED_SPEED } from './common'

export const partyEncumbrance: RuleSystem = {
  id: 'party',
  name: 'Party Encumbrance',
  summary:
    'Items have Enc points and each character an Encumbrance Value. Lone heroes carry half as much again, and one companion can watch the stuff while the rest fight.',
  measure: 'enc',
  score: { label: 'Encumbrance Value', usual: 200, min: 0, max: 1_000_000_000 },
  capacity: { kind: 'linear', times: 1 },
  sizes: [],
  speed: { usual: 30, unit: '' },
  bodyWeight: 150,
  rounding: { load: 'halfDown', capacity: 'halfDown' },
  tiers: [
    { name: 'Unburdened', effects: [] },
    {
      name: 'Burdened',
      from: { share: 0.75, reached: true },
      speed: { times: 0.75 },
      effects: ['Movement −25%'],
    },
    {
      name: 'Encumbered',
      from: { share: 1, reached: true },
      speed: { times: 0.5 },
      effects: ['Movement −50%'],
    },
    {
      name: 'Immobile',
      from: { share: 1.25, reached: true },
      speed: STOPPED_SPEED,
      effects: ['Cannot move until something is dropped', 'Attack −75%'],
    },
  ],
  free: { categories: [] },
  coins: [PLATINUM, GOLD, SILVER, COPPER],
  hero: 1.5,
  partyGauge: true,
  watchOurStuff: true,
  rulings: [
    {
      topic: 'Rounding',
      text: 'The two sentences on rounding overlap. We round exactly .5 down and anything above it up. A carrier’s total load and final capacity are each rounded once; items and thresholds never are, so 281 of 375 is Unburdened and 282 is Burdened.',
    },
    {
      topic: 'The hero’s “150% bonus”',
      text: 'It means × 1.5, as the worked example has it: 250 becomes 375. It never applies twice.',
    },
    {
      topic: 'Who is alone',
      text: 'A scout sent ahead and a companion who is away are still of the party, so nobody gains the bonus by stepping aside. Only leaving for good makes a solitary hero. Beasts, vehicles and stashes are not companions.',
    },
    {
      topic: 'A hero among companions',
      text: 'The automatic bonus ends when a companion joins. A character who is marked as a hero keeps it among ordinary companions.',
    },
    {
      topic: 'Whose penalty',
      text: 'No item’s weight can be shared, so penalties come from each character’s own load and never from the party total. The worst-off member’s tier stands beside the party gauge. Beasts and vehicles are outside the total. A carried companion’s gear is in it once, with their body weight.',
    },
    {
      topic: 'Coins',
      text: 'The text gives coins no Enc, so they weigh nothing until a house rule gives them a weight.',
    },
  ],
}
