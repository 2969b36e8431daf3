import type { NewItem } from '../model/schema'
import { coinsToItems, getMainCoin } from '../coins/denominations'
import type { CaseItem, CaseParty } from './case-format'
import { TestCampaign } from './test-campaign'

export function toNewItem({ worn, weightless, items, ...fields }: CaseItem): NewItem {
  return {
    ...fields,
    equipped: worn ? 'worn' : undefined,
    weightless: weightless || undefined,
    contents: items?.map(toNewItem),
  }
}

/** Builds a case's party with the real commands. `getId` takes a member's name or "party". */
export function setUpCase({ rules, members, effects, bonusTo, watcher }: CaseParty) {
  const game = new TestCampaign(rules)
  const { coins } = game.state.settings
  const partyId = game.state.getSorted('parties')[0]!.id
  const idsByName = new Map([['party', partyId]])
  const getId = (name: string) => {
    const id = idsByName.get(name)
    if (!id) throw new Error(`The case has no member named "${name}".`)
    return id
  }

  for (const { name, score, size, share, hero, coins: count = 0, items } of members) {
    const carriedItems = [...items.map(toNewItem), ...coinsToItems({ [getMainCoin(coins).id]: count }, coins)]
    idsByName.set(
      name,
      game.addHolder('character', { name, score, size, share, hero: hero || undefined }, carriedItems),
    )
  }
  for (const { target, on, add, times } of effects) {
    const operation = add === undefined ? 'times' : 'add'
    const effect = {
      name: 'Enchantment',
      target: getId(target),
      on,
      operation,
      amount: (add ?? times)!,
    } as const
    game.execute({ type: 'addEffect', effect })
  }
  if (bonusTo) game.execute({ type: 'giveHeroBonus', partyId, holderId: getId(bonusTo) })
  if (watcher) game.execute({ type: 'setWatcher', partyId, watcherId: getId(watcher) })
  return { game, getId }
}
