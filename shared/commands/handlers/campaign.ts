import type { CommandHandlers } from '../draft'
import { applyPatch } from '../../util/patch'

export const campaignCommands: CommandHandlers<'editSettings' | 'addNote' | 'startGameNight'> = {
  editSettings(draft, { set }) {
    const before = draft.state.settings
    const settings = applyPatch(before, { ...set, name: set.name?.trim() })
    draft.put('settings', settings)
    draft.emit({
      type: 'campaign',
      what: settings.name === before.name ? 'settings' : 'renamed',
      name: settings.name,
    })
  },

  addNote(draft, { text }) {
    draft.emit({ type: 'note', text: text.trim() })
  },

  startGameNight(draft) {
    draft.emit({ type: 'gameNight' })
  },
}
