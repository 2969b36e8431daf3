/** Returns `list[index]`, for an `index` that the caller knows to be in range. */
export function getElement<T>(list: ArrayLike<T>, index: number): T {
  const element = list[index]
  if (element === undefined)
    throw new RangeError(`Index ${index} is outside a list of length ${list.length}.`)
  return element
}

export function addToElement(list: number[], index: number, addend: number) {
  list[index] = getElement(list, index) + addend
}
