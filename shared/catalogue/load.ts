import type { RuleSystem } from '../model/rule-schema'
import type { NewItem } from '../model/schema'
import { getNewItemWeight } from '../rules/totals'
import { sumFractions, toAmount, toFraction } from '../util/fractions'
import type { MagicRow } from './magic/definition'
import { BUILT_IN_ID_PREFIX, type Catalogue, buildCatalogue, type CatalogueDefinition } from './definition'

export interface Edition {
  id: string
  name: string
}

type EditionSource = Edition & {
  load: () => Promise<{ default: CatalogueDefinition }>
  loadMagic?: () => Promise<{ default: MagicRow[] }>
}

const createSingleEdition = (load: EditionSource['load']): EditionSource[] => [
  { id: 'usual', name: 'Usual', load },
]

const FIFTH_EDITION_SOURCES: EditionSource[] = [
  {
    id: '2014',
    name: '2014 (SRD 5.1)',
    load: () => import('./data/5e-2014'),
    loadMagic: () => import('./data/5e-magic-2014'),
  },
  {
    id: '2024',
    name: '2024 (SRD 5.2)',
    load: () => import('./data/5e-2024'),
    loadMagic: () => import('./data/5e-magic-2024'),
  },
]

/** The editions by rule system id, default first. An unlisted system has an empty catalogue. */
const SOURCES_BY_SYSTEM = new Map<string, EditionSource[]>([
  ['party', createSingleEdition(() => import('./data/party'))],
  ['solar-blades', createSingleEdition(() => import('./data/solar-blades'))],
  ['5e', FIFTH_EDITION_SOURCES],
  ['5e-variant', FIFTH_EDITION_SOURCES],
  ['d20', createSingleEdition(() => import('./data/d20'))],
  ['pf2e', createSingleEdition(() => import('./data/pf2e'))],
  ['ose', createSingleEdition(() => import('./data/ose'))],
  ['gurps', createSingleEdition(() => import('./data/gurps'))],
  ['cairn', createSingleEdition(() => import('./data/cairn'))],
  ['shadowdark', createSingleEdition(() => import('./data/shadowdark'))],
])

const getSources = (rules: RuleSystem) => SOURCES_BY_SYSTEM.get(rules.basedOn ?? rules.id) ?? []

/** Returns the editions for `rules`, default first, or an empty array if there are fewer than two. */
export function getEditions(rules: RuleSystem): Edition[] {
  const sources = getSources(rules)
  return sources.length > 1 ? sources.map(({ id, name }) => ({ id, name })) : []
}

/** Raises a kit's `holds` to the weight of its listed contents, some of which are strapped to the outside. */
function fitKitToContents(item: NewItem, rules: RuleSystem): NewItem {
  if (!item.contents || item.holds === undefined) return item
  const weight = sumFractions(item.contents.flatMap((child) => getNewItemWeight(child, rules) ?? []))
  return weight.gt(toFraction(item.holds)) ? { ...item, holds: toAmount(weight) } : item
}

function findSource(rules: RuleSystem, edition?: string) {
  const sources = getSources(rules)
  return sources.find(({ id }) => id === edition) ?? sources[0]
}

/** Loads the catalogue without its list of magic items, which is larger than the rest. */
export async function loadBasicCatalogue(rules: RuleSystem, edition?: string): Promise<Catalogue> {
  const source = findSource(rules, edition)
  if (!source) return { entries: [], carriers: [] }
  const { entries, carriers } = buildCatalogue((await source.load()).default)
  return { entries: entries.map(({ id, item }) => ({ id, item: fitKitToContents(item, rules) })), carriers }
}

export async function loadCatalogue(rules: RuleSystem, edition?: string): Promise<Catalogue> {
  const loadMagic = findSource(rules, edition)?.loadMagic
  if (!loadMagic) return loadBasicCatalogue(rules, edition)
  const [{ entries, carriers }, { default: rows }, { buildMagicItems }] = await Promise.all([
    loadBasicCatalogue(rules, edition),
    loadMagic(),
    import('./magic/definition'),
  ])
  const magicEntries = buildMagicItems(
    rows,
    entries.map(({ item }) => item),
  ).map((item, index) => ({ id: `${BUILT_IN_ID_PREFIX}magic.${index}`, item }))
  return { entries: [...entries, ...magicEntries], carriers }
}
