import type { Command } from '../commands/schemas'
import { buildRecap, getGameNights } from '../history/recap'
import { type Change, invertDiffs } from '../model/change'
import type { HistoryEntry } from '../model/history-entry'
import { TestCampaign } from './test-campaign'

/** A `TestCampaign` that records a history entry for each command, newest first. */
export class RecordedCampaign extends TestCampaign {
  readonly entries: HistoryEntry[] = []

  override execute(command: Command) {
    const change = super.execute(command)
    const seq = this.entries.length + 1
    this.entries.unshift({
      seq,
      at: 0,
      day: this.state.settings.day,
      kind: 'do',
      events: change.events,
      wealth: {},
    })
    return change
  }

  /** Reverts `change`, which must be that of the latest entry. */
  undoChange(change: Change) {
    const entry = this.entries[0]!
    this.state.apply(invertDiffs(change.edits))
    this.entries.unshift({
      ...entry,
      seq: entry.seq + 1,
      day: this.state.settings.day,
      kind: 'undo',
      of: entry.seq,
    })
  }

  /** Returns the players' recap of the latest game night. */
  getRecap() {
    return buildRecap(this.state, this.entries, getGameNights(this.entries)[0]!.seq)
  }
}
