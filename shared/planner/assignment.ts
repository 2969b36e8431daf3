import { addLoad, type Bin, isOverCapacity } from './bins'
import type { UnitGroup } from './unit-group'
import { incrementCount } from './solver/integer-math'

/** `count` units of `group` in `bin`. */
export interface BinAllocation {
  group: UnitGroup
  bin: Bin
  count: number
}

/** An assignment of units to bins. It resets and mutates `Bin.load`, so only the newest instance is valid. */
export class Assignment {
  readonly #countsByGroup = new Map<UnitGroup, Map<Bin, number>>()
  readonly bins: Bin[]
  readonly openBins: Bin[]

  constructor(bins: Bin[]) {
    this.bins = bins
    this.openBins = bins.filter((bin) => bin.isOpen)
    for (const bin of bins) bin.load = 0
  }

  get isFeasible() {
    return !this.bins.some(isOverCapacity)
  }

  addUnits(group: UnitGroup, bin: Bin, count: number) {
    const countsByBin = this.#countsByGroup.get(group) ?? new Map<Bin, number>()
    incrementCount(countsByBin, bin, count)
    this.#countsByGroup.set(group, countsByBin)
    addLoad(bin, group.weight * count)
  }

  moveUnits({ group, bin, count }: BinAllocation, targetBin: Bin) {
    this.addUnits(group, bin, -count)
    this.addUnits(group, targetBin, count)
  }

  /** Applies `moves`, and reverts them if any bin is then over capacity. Returns whether they were kept. */
  tryMoves(...moves: [BinAllocation, Bin][]): boolean {
    for (const [allocation, targetBin] of moves) this.moveUnits(allocation, targetBin)
    if (this.isFeasible) return true
    for (const [allocation, targetBin] of moves)
      this.moveUnits({ ...allocation, bin: targetBin }, allocation.bin)
    return false
  }

  getAllocations(group: UnitGroup): BinAllocation[] {
    return [...(this.#countsByGroup.get(group) ?? [])].map(([bin, count]) => ({ group, bin, count }))
  }

  hasAllocation({ group, bin, count }: BinAllocation) {
    return this.#countsByGroup.get(group)?.get(bin) === count
  }

  getAllAllocations(): BinAllocation[] {
    return [...this.#countsByGroup.keys()].flatMap((group) => this.getAllocations(group))
  }

  /** Returns the bin that `group` ends in without a move of its own: its container's bin, or `currentBin`. */
  getDefaultBin(group: UnitGroup): Bin | undefined {
    return group.containerGroup
      ? this.#countsByGroup.get(group.containerGroup)?.keys().next().value
      : group.currentBin
  }
}
