/** A copy-on-write map. A key that it has not set or deleted is read from `base`. */
export class OverlayMap<Value> {
  readonly #entries = new Map<string, Value | undefined>()
  readonly #base: OverlayMap<Value> | undefined
  #size: number

  constructor(base?: OverlayMap<Value>) {
    this.#base = base
    this.#size = base?.size ?? 0
  }

  get size() {
    return this.#size
  }

  get(key: string): Value | undefined {
    const value = this.#entries.get(key)
    return value !== undefined || !this.#base || this.#entries.has(key) ? value : this.#base.get(key)
  }

  /** Deletes `key` if `value` is undefined. */
  set(key: string, value: Value | undefined) {
    if (this.get(key) !== undefined) this.#size--
    if (value !== undefined) this.#size++
    if (value === undefined && !this.#base) this.#entries.delete(key)
    else this.#entries.set(key, value)
  }

  values(): Value[] {
    const values: Value[] = []
    this.#forEach((value) => values.push(value))
    return values
  }

  #forEach(visit: (value: Value, key: string) => void) {
    if (this.#base)
      this.#base.#forEach((value, key) => {
        if (!this.#entries.has(key)) visit(value, key)
      })
    this.#entries.forEach((value, key) => {
      if (value !== undefined) visit(value, key)
    })
  }
}
