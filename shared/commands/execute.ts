import { dequal } from 'dequal/lite'
import type { Change, RecordDiff } from '../model/change'
import type { CampaignState } from '../state/campaign-state'
import type { Result } from '../util/result'
import { previewCommand } from './preview'
import type { Command } from './schemas'

/** `previewCommand` for an untrusted `message`. The caller applies the change; `seed` must not be reused. */
export function executeCommand(state: CampaignState, message: unknown, seed: string): Result<Change> {
  // The cast is safe because `previewCommand` parses its argument.
  const { value, error } = previewCommand(state, message as Command, seed)
  return error ? { error } : { value: value.change }
}

/** Whether every record in `state` equals the `after` of its diff, so that `diffs` can be inverted. */
export const matchesCurrentState = (state: CampaignState, diffs: readonly RecordDiff[]) =>
  diffs.every(({ table, id, after }) => dequal(state.get(table, id), after))
