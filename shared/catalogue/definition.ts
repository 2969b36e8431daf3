import { throwDomainError } from '../util/result'
import type { CatalogueEntry, NewItem, HolderProfile, ItemFields } from '../model/schema'
import { CATEGORIES, type Category, type IconName } from '../model/constants'
import { type Amount, toFraction, sumFractions, toAmount } from '../util/fractions'

export interface CarrierPreset {
  kind: 'beast' | 'vehicle'
  profile: HolderProfile
  value?: Amount
}

export interface Catalogue {
  entries: CatalogueEntry[]
  carriers: CarrierPreset[]
}

type RowOptions = Partial<ItemFields> & {
  /** The quantity per bundle. If set, the row's `weight` and `price` are per bundle. */
  bundle?: number
}

/** A null `weight` selects the rule system's default. `price` is in the base coin. */
export type CatalogueRow = [
  name: string,
  weight: Amount | null,
  price: number | null,
  icon: IconName,
  options?: RowOptions,
]

interface Kit {
  name: string
  container: string
  contents: Record<string, number>
  /** The list price, if it differs from the total value of the container and its contents. */
  price?: number
}

/** The source data of a built-in catalogue: rows by category, kits and carrier presets. */
export type CatalogueDefinition = Partial<Record<Category, CatalogueRow[]>> & {
  kits?: Kit[]
  carriers: CarrierPreset[]
}

export const FOOD = { supply: 'food' } as const
export const FEED = { supply: 'feed' } as const
export const withCharges = (max: number) => ({ charges: { left: max, max } })
export const withDailyCharges = (max: number) => ({ charges: { left: max, max, dawn: true as const } })
export const withWaterDays = (days: number) => ({ supply: 'water' as const, ...withCharges(days) })

const createPresetFactory =
  (kind: CarrierPreset['kind']) =>
  (name: string, value: number | undefined, profileFields: Omit<HolderProfile, 'name'>): CarrierPreset => ({
    kind,
    profile: { name, ...profileFields },
    value,
  })
export const createBeastPreset = createPresetFactory('beast')
export const createVehiclePreset = createPresetFactory('vehicle')

export const BUILT_IN_ID_PREFIX = 'shipped.'

/** Returns whether `entry` is bundled with the app rather than stored in the campaign. */
export const isBuiltInEntry = (entry: CatalogueEntry) => entry.id.startsWith(BUILT_IN_ID_PREFIX)

function buildItem(category: Category, [name, weight, price, icon, options = {}]: CatalogueRow): NewItem {
  const { bundle = 1, ...fields } = options
  return {
    name,
    category,
    icon,
    quantity: bundle,
    ...(weight !== null && { weight }),
    ...(weight !== null && weight !== 0 && bundle > 1 && { per: bundle }),
    ...(price !== null && { value: toAmount(toFraction(price).div(bundle)) }),
    ...fields,
  }
}

const MAX_CONTAINER_COPIES = 100

/** Returns `quantity` of `item` as one stack, or as `quantity` stacks for a container, which cannot stack. */
export function createItemCopies(item: NewItem, quantity: number): NewItem[] {
  if (item.category !== 'container') return [{ ...item, quantity }]
  if (quantity > MAX_CONTAINER_COPIES)
    throwDomainError('tooLarge', `Containers do not stack: add at most ${MAX_CONTAINER_COPIES} at a time.`, {
      field: 'quantity',
    })
  return Array.from({ length: quantity }, () => ({ ...item, quantity: 1 }))
}

function buildKit({ name, container, contents, price }: Kit, items: NewItem[]): NewItem {
  const requireItem = (itemName: string) => {
    const item = items.find((candidate) => candidate.name === itemName)
    if (!item) throw new Error(`Kit "${name}" references item "${itemName}", which is not in the catalogue.`)
    return item
  }
  const contentItems = Object.entries(contents).flatMap(([itemName, quantity]) =>
    createItemCopies(requireItem(itemName), quantity),
  )
  const kit = { ...requireItem(container), name, contents: contentItems }
  if (price === undefined) return kit
  // Adjust the container's value to reach `price`, so that the contents stay mergeable with the same items.
  const contentsValue = sumFractions(
    contentItems.map((item) => toFraction(item.value ?? 0).mul(item.quantity)),
  )
  return { ...kit, value: toAmount(toFraction(price).sub(contentsValue)) }
}

export function buildCatalogue(definition: CatalogueDefinition): Catalogue {
  const items = CATEGORIES.flatMap((category) =>
    (definition[category] ?? []).map((row) => buildItem(category, row)),
  )
  const kits = (definition.kits ?? []).map((kit) => buildKit(kit, items))
  return {
    entries: [...items, ...kits].map((item, index) => ({ id: BUILT_IN_ID_PREFIX + String(index), item })),
    carriers: definition.carriers,
  }
}
