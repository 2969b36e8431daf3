import * as z from 'zod'
import { parseJson } from '../../file-format/json'
import { unwrapResult } from '../../util/result'
import { throwImportError } from '../limits'
import type { CharacterImporter, ImportedCharacter } from './character'
import { dndBeyondImporter } from './dnd-beyond'
import { foundryImporter } from './foundry'
import { optionalUnknown } from './lenient-schemas'

/** In priority order: the first importer whose `detect` returns true parses the file. */
const CHARACTER_IMPORTERS: readonly CharacterImporter[] = [dndBeyondImporter, foundryImporter]

const campaignKeysSchema = z.object({ formatVersion: optionalUnknown, campaign: optionalUnknown }).catch({})

export function parseCharacterFile(text: string): { importerName: string; character: ImportedCharacter } {
  const json = unwrapResult(parseJson(text, 'an exported character'))
  const { formatVersion, campaign } = campaignKeysSchema.parse(json)
  if (formatVersion || campaign)
    throwImportError('This is a Haversack campaign. Open it from the list of campaigns.')
  const importer = CHARACTER_IMPORTERS.find((candidate) => candidate.detect(json))
  if (!importer)
    throwImportError('This JSON file is neither a Foundry VTT dnd5e actor nor a D&D Beyond character.')
  return { importerName: importer.name, character: importer.parse(json) }
}
