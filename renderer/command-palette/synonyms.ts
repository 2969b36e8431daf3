import type { ActionId } from '../stores/action-ids'

/** Additional search terms by action id, separated by spaces. */
export const SYNONYMS: Partial<Record<ActionId, string>> = {
  'campaigns.list': 'switch duplicate trash restore',
  'catalogue.open': 'buy shop equipment',
  'day.end': 'rest sleep camp eat travel',
  'holder.coins': 'pay money gold purse',
  'holder.hide': 'hide reveal secret',
  'holder.remove': 'delete',
  'holder.ride': 'mount',
  'holder.sum': 'encumbrance capacity',
  'item.decrement': 'minus subtract spend count',
  'item.delete': 'remove',
  'item.disguise': 'disguise secret',
  'item.hide': 'hide reveal secret',
  'item.increment': 'plus count',
  'item.move': 'give hand',
  'party.enchant': 'spell curse effect',
  'party.fund': 'pay split money gold',
  'party.recoverAmmunition': 'arrows bolts',
  'party.sum': 'encumbrance total',
  'plan.flee': 'flee escape drop',
  'plan.share': 'divide hoard treasure planner',
  'players.show': 'tv screen display',
  'rules.metric': 'kg metric pounds units',
  shortcuts: 'help keys',
}
