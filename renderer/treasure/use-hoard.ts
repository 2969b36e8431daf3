import { computed, reactive, shallowRef, watch } from 'vue'
import {
  captureResult,
  type DomainError,
  formatValue,
  getContentTotals,
  getPartyMembers,
  getRowItems,
  type HoardRequest,
  type HoardRow,
  parsePrice,
  parseQuantity,
  rerollHoardRow,
  rollHoard,
  type RollTable,
  rollTable,
  suggestHoardValue,
  throwDomainError,
  type TreasureKind,
  unwrapResult,
  ZERO,
} from '#shared'
import { useCampaignStore } from '../stores/campaign'
import { useCatalogueStore } from '../stores/catalogue'
import { useSelectionStore } from '../stores/selection'
import { unwrapField } from '../ui/form'
import { getTableContext } from './table-context'

const MAX_LEVEL = 30
const MAX_TABLE_ROLL_COUNT = 50
const DEFAULT_CHARACTER_COUNT = 4

/** The level last entered, by campaign id, until the window closes. */
const lastLevels = new Map<string | undefined, string>()

const createSeed = () => String(Math.floor(Math.random() * 900_000) + 100_000)

function parseCount(field: string, text: string, max: number): number {
  const { value } = parseQuantity(text)
  return value && value <= max
    ? value
    : throwDomainError('invalid', `Type a number from 1 to ${max}.`, { field })
}

/** The form state and rolled rows of the treasure dialog for the stash `holderId`. */
export function useHoard(holderId: string) {
  const campaign = useCampaignStore()
  const catalogue = useCatalogueStore()
  const { party } = useSelectionStore()
  const characterCount =
    getPartyMembers(campaign.state, party.id).filter(({ kind }) => kind === 'character').length ||
    DEFAULT_CHARACTER_COUNT
  const existingValue = getContentTotals(campaign.state, holderId).value
  const fields = reactive({
    level: lastLevels.get(campaign.id) ?? '3',
    target: '',
    includesExisting: true,
    mix: { coins: 4, gems: 2, art: 2, goods: 1, magic: 2 } satisfies Record<TreasureKind, number>,
    seed: createSeed(),
    tableId: '',
    rollCount: '1',
  })
  const rows = shallowRef<HoardRow[]>([])
  const error = shallowRef<DomainError>()
  const table = computed(() => campaign.state.get('rollTables', fields.tableId))
  let rerollCount = 0

  function suggestTarget() {
    const level = captureResult(() => parseCount('level', fields.level, MAX_LEVEL)).value
    if (!level) return
    lastLevels.set(campaign.id, fields.level)
    const value = suggestHoardValue(campaign.rules, level, characterCount)
    fields.target = formatValue(value, campaign.settings.coins)
  }

  function buildRequest(seed: string): HoardRequest {
    const { coins } = campaign.settings
    parseCount('level', fields.level.trim() || '1', MAX_LEVEL)
    const total = unwrapField('target', parsePrice(fields.target, coins))
    const target = total.sub(fields.includesExisting ? existingValue : ZERO)
    if (target.lte(0))
      throwDomainError('tooSmall', total.gt(0) ? 'The stash is already worth that.' : 'Type more than 0.', {
        field: 'target',
      })
    return { target, mix: { ...fields.mix }, seed, entries: catalogue.entries, coins }
  }

  const rollTableRow = (source: RollTable, seed: string): HoardRow => ({
    kind: 'table',
    items: unwrapResult(rollTable(source, getTableContext(seed))),
  })

  /** On an error, keeps the rows, so that a typing mistake does not lose the locked ones. */
  function updateRows(computeRows: () => HoardRow[]) {
    const result = captureResult(computeRows)
    error.value = result.error
    rows.value = result.value ?? rows.value
  }

  function rollUnlockedRows() {
    rerollCount = 0
    const source = table.value
    const lockedRows = rows.value.filter(({ isLocked }) => isLocked)
    const seed = fields.seed.trim()
    updateRows(() => {
      if (!source) return unwrapResult(rollHoard(buildRequest(seed), lockedRows))
      const length = parseCount('rollCount', fields.rollCount, MAX_TABLE_ROLL_COUNT)
      const rolledRows = Array.from({ length }, (_, index) => {
        const row = rows.value[index]
        return row?.isLocked ? row : rollTableRow(source, `${seed}/${index}`)
      })
      return [...rolledRows, ...rows.value.slice(length).filter(({ isLocked }) => isLocked)]
    })
  }

  function rerollRow(row: HoardRow) {
    const seed = `${fields.seed.trim()}/reroll/${++rerollCount}`
    const source = table.value
    updateRows(() =>
      source
        ? rows.value.map((other) => (other === row ? rollTableRow(source, seed) : other))
        : rerollHoardRow(buildRequest(seed), rows.value, row),
    )
  }

  function toggleLock(row: HoardRow) {
    rows.value = rows.value.map((other) => (other === row ? { ...row, isLocked: !row.isLocked } : other))
  }

  watch(() => fields.level, suggestTarget, { immediate: true, flush: 'sync' })
  // A stash that is already past the suggested value would otherwise open with nothing to roll.
  fields.includesExisting =
    parsePrice(fields.target, campaign.settings.coins).value?.gt(existingValue) ?? true
  watch(
    () => fields.tableId,
    () => (rows.value = []),
    { flush: 'sync' },
  )
  watch([fields, table, () => catalogue.entries], rollUnlockedRows, { immediate: true })

  return {
    fields,
    rows,
    error,
    table,
    characterCount,
    existingValue,
    items: computed(() => getRowItems(rows.value)),
    target: computed(() => (table.value ? undefined : captureResult(() => buildRequest('')).value?.target)),
    rollAgain: () => void (fields.seed = createSeed()),
    rerollRow,
    toggleLock,
  }
}
