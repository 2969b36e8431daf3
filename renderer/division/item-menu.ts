import type { Item, ItemDecision } from '#shared'
import { needsAgreedValue } from '#shared'
import { useOverlayStore } from '../stores/overlays'
import type { MenuItem } from '../ui/menu'

interface ItemMenuContext {
  characters: { id: string; name: string }[]
  decision: ItemDecision | undefined
  setDecision(decision: ItemDecision | undefined): void
}

function openClaimsDialog(item: Item, { characters, decision, setDecision }: ItemMenuContext) {
  const claim = decision?.type === 'claim' ? decision : undefined
  return useOverlayStore().openDialog(() => import('./ClaimsDialog.vue'), {
    item,
    characters,
    claim,
    setDecision,
  })
}

export function getItemMenu(item: Item, context: ItemMenuContext): MenuItem[] {
  const { characters, decision, setDecision } = context
  const createItem = (label: string, type?: 'sell' | 'keep'): MenuItem => ({
    label,
    group: 'other',
    checked: decision?.type === type,
    run: () => setDecision(type && { type }),
  })
  return [
    ...characters.map(({ id, name }) => ({
      label: `${name} claims it`,
      checked: decision?.type === 'claim' && decision.claimantId === id,
      run: () => setDecision({ type: 'claim', claimantId: id }),
    })),
    {
      label: item.quantity > 1 ? 'Several claims, or part of it…' : 'Several claims…',
      run: () => openClaimsDialog(item, context),
    },
    ...(needsAgreedValue(item) ? [] : [createItem('Sell it', 'sell')]),
    createItem('Keep it for the party', 'keep'),
    createItem('Deal it'),
  ]
}
