import type { Change } from '../model/change'
import { type Result, captureResult } from '../util/result'
import type { CampaignState } from '../state/campaign-state'
import { stackCommands } from './handlers/stacks'
import { attunementCommands } from './handlers/attunement'
import { normalizeAttunements } from './operations/attunement'
import { campaignCommands } from './handlers/campaign'
import { catalogueCommands } from './handlers/catalogue'
import { coinCommands } from './handlers/coins'
import { checkLimits, enforceInvariants, emitEncumbranceEvents } from './post-process'
import { dayCommands } from './handlers/days'
import { divisionCommands } from './handlers/division'
import { Draft, type CommandHandlers } from './draft'
import { effectCommands } from './handlers/effects'
import { holderCommands } from './handlers/holders'
import { importCommands } from './handlers/imports'
import { itemCommands } from './handlers/items'
import { moveCommands } from './handlers/moves'
import { storeAppearances } from './operations/appearances'
import { partyCommands } from './handlers/parties'
import { planCommands } from './handlers/plan'
import { quantityCommands } from './handlers/quantities'
import { revealCommands } from './handlers/reveal'
import { rulesCommands } from './handlers/rules'
import type { Command, CommandOf, SingleCommand } from './schemas'
import { timeCommands } from './handlers/time'
import { tradeCommands } from './handlers/trade'
import { travelCommands } from './handlers/travel'
import { treasureCommands } from './handlers/treasure'
import { checkRecordDiffs, parseCommand } from './validate'

const handlers: CommandHandlers<SingleCommand['type']> = {
  ...itemCommands,
  ...attunementCommands,
  ...quantityCommands,
  ...moveCommands,
  ...planCommands,
  ...stackCommands,
  ...holderCommands,
  ...revealCommands,
  ...travelCommands,
  ...partyCommands,
  ...effectCommands,
  ...coinCommands,
  ...tradeCommands,
  ...divisionCommands,
  ...dayCommands,
  ...timeCommands,
  ...catalogueCommands,
  ...treasureCommands,
  ...importCommands,
  ...rulesCommands,
  ...campaignCommands,
}

function runHandler<Type extends SingleCommand['type']>(draft: Draft, type: Type, command: CommandOf<Type>) {
  handlers[type](draft, command)
  enforceInvariants(draft)
}

export interface CommandPreview {
  change: Change
  /** An overlay of the input state with `change` applied. */
  nextState: CampaignState
}

/**
 * Validates `command` and computes its change without mutating `state`. New records derive their ids from `seed`.
 * This module imports zod, so the renderer loads it after the first paint.
 */
export function previewCommand(
  state: CampaignState,
  command: Command,
  seed = 'preview',
): Result<CommandPreview> {
  return captureResult(() => {
    const parsed = parseCommand(command)
    const draft = new Draft(state, seed)
    for (const step of parsed.type === 'batch' ? parsed.commands : [parsed])
      runHandler(draft, step.type, step)
    normalizeAttunements(draft)
    storeAppearances(draft)
    checkLimits(draft)
    emitEncumbranceEvents(draft)
    const change = draft.toChange()
    checkRecordDiffs(change.edits)
    return { change, nextState: draft.state }
  })
}
