/** A carrier, or a container that reduces the weight of its contents. All weights are scaled integers. */
export interface Bin {
  locationId: string
  /** A closed bin receives no items, and only constrains its child bins. */
  isOpen: boolean
  capacity: number
  load: number
  /** A rider's mount or a pack's wearer. Its load includes `factor` × (`load` − `ignoredWeight`). */
  parentBin?: Bin
  ignoredWeight: number
  factor: number
  /** The cost of raising the load from `fromLoad` to `toLoad`. Used to choose between bins. */
  getCost: (fromLoad: number, toLoad: number) => number
}

const getPropagatedLoad = (bin: Bin, load: number) =>
  Math.ceil(Math.max(0, load - bin.ignoredWeight) * bin.factor)

export function addLoad(bin: Bin, weight: number): void {
  const propagatedDelta = getPropagatedLoad(bin, bin.load + weight) - getPropagatedLoad(bin, bin.load)
  bin.load += weight
  if (bin.parentBin) addLoad(bin.parentBin, propagatedDelta)
}

/** Returns the weight that can be added before `bin` or one of its ancestors is full. */
export function getFreeCapacity(bin: Bin): number {
  const ownCapacity = bin.capacity - bin.load
  if (!bin.parentBin || bin.factor === 0) return ownCapacity
  const remainingAllowance = Math.max(0, bin.ignoredWeight - bin.load)
  return Math.min(
    ownCapacity,
    remainingAllowance + Math.floor(Math.max(0, getFreeCapacity(bin.parentBin)) / bin.factor),
  )
}

export const isOverCapacity = (bin: Bin) => bin.load > bin.capacity

export const isAncestorOrSelf = (ancestor: Bin, bin: Bin | undefined): boolean =>
  bin !== undefined && (bin === ancestor || isAncestorOrSelf(ancestor, bin.parentBin))

const hasOpenAncestor = ({ parentBin }: Bin): boolean =>
  parentBin !== undefined && (parentBin.isOpen || hasOpenAncestor(parentBin))

/**
 * Returns a free capacity per bin such that all bins can be filled simultaneously. An open ancestor can hold
 * anything that its descendant could, so such a descendant contributes only its `ignoredWeight`.
 */
export function getIndependentCapacities(bins: Bin[]): number[] {
  const capacities = bins.map((bin) => {
    const maxCapacity = hasOpenAncestor(bin) ? bin.ignoredWeight - bin.load : Infinity
    const capacity = bin.isOpen ? Math.max(0, Math.min(maxCapacity, getFreeCapacity(bin))) : 0
    addLoad(bin, capacity)
    return capacity
  })
  bins.forEach((bin, index) => addLoad(bin, -(capacities[index] ?? 0)))
  return capacities
}

/**
 * Whether `getIndependentCapacities` is exact, except for a piece that lies only partly within a pack's
 * allowance.
 */
export const areCapacitiesIndependent = (bins: Bin[]) =>
  bins.every(
    (bin) =>
      !bin.parentBin ||
      (bin.factor >= 1 &&
        !(bin.ignoredWeight > 0 && bin.parentBin.parentBin) &&
        (bin.parentBin.isOpen || bins.filter((other) => other.parentBin === bin.parentBin).length === 1)),
  )
