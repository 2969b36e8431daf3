import type { ItemFields } from '../../model/schema'
import type { Denomination } from '../../model/rule-schema'

/** A number from a file. A string is a value that failed to parse as a number. */
export type RawNumber = number | string | undefined

/** Coin counts, indexed by the keys of `CharacterCurrency.coins`. */
export type CharacterPurse = Record<string, RawNumber>

/** The coins of the source game, used when the campaign has no coin with the same code. */
export interface CharacterCurrency {
  /** Indexed by lower-case code, in import order. */
  coins: ReadonlyMap<string, Pick<Denomination, 'name' | 'value'>>
  /** The code of the coin that sets the exchange rate to the campaign's coins. */
  referenceCode: string
  coinsPerPound: number
}

export interface RawMeasurement {
  amount: RawNumber
  unit: string
}

/** An item in a character file, in that file's own units. */
export interface CharacterItem extends Pick<ItemFields, 'name' | 'category' | 'notes' | 'shownAs'> {
  /** The 1-based position in the file's item list. */
  row: number
  key?: string
  parentKey?: string
  quantity: RawNumber
  /** The number of pieces that `weight` and `price` apply to. */
  bundleSize?: RawNumber
  weight: RawMeasurement
  price: RawMeasurement
  equipped: boolean
  holds?: RawMeasurement
  weightless?: boolean
  purse?: CharacterPurse
}

export interface ImportedCharacter {
  name: string
  title: string
  /** Stored as `Holder.source` to match a re-import. An importer must never change its format. */
  sourceKey?: string
  strength?: number
  size?: string
  powerfulBuild: boolean
  /** In feet. */
  speed?: number
  items: CharacterItem[]
  purse: CharacterPurse
  currency: CharacterCurrency
}

/** Reads one application's character files. Register it in `CHARACTER_IMPORTERS`. */
export interface CharacterImporter {
  /** The application's name, shown in the preview and in error messages. */
  name: string
  /** Whether `json` has this application's structure, even if `parse` would reject it. */
  detect(json: unknown): boolean
  /** Throws a `DomainException` if `json` is incomplete or of an unsupported version. */
  parse(json: unknown): ImportedCharacter
}
