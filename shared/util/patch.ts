/** A partial update. `null` removes an optional field. */
export type Patch<T> = { [Key in keyof T]?: undefined extends T[Key] ? T[Key] | null : T[Key] }

/** Omits keys whose value is undefined, null or '', so that equivalent records are deeply equal. */
export function omitEmptyFields<T extends object>(record: T): T {
  const result: Partial<T> = {}
  for (const key in record) {
    const value = record[key]
    if (value !== undefined && value !== null && value !== '') result[key] = value
  }
  return result as T
}

export function applyPatch<T extends object>(record: T, patch: Patch<NoInfer<T>>): T {
  const definedEntries = Object.entries(patch).filter(([, value]) => value !== undefined)
  return omitEmptyFields({ ...record, ...Object.fromEntries(definedEntries) })
}
