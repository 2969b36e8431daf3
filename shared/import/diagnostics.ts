export interface ImportProblem {
  /** The 1-based sheet row or character item number; 0 for the whole file. */
  row: number
  message: string
  /** The cell that caused the problem. The user can enter a correction for it. */
  cell?: { key: string; text: string }
}

/** An ambiguity for the user to resolve. `selected` defaults to the first option. */
export interface ImportQuestion {
  key: string
  row: number
  text: string
  options: { value: string; label: string }[]
  selected: string
}

/** User input, indexed by question key, `getRowKey` or `getCellKey`. */
export type ImportAnswers = Record<string, string>

/** Collects the problems and questions raised during parsing. */
export class ImportDiagnostics {
  readonly problems: ImportProblem[] = []
  readonly #questions = new Map<string, ImportQuestion>()
  readonly answers: ImportAnswers

  constructor(answers: ImportAnswers) {
    this.answers = answers
  }

  get questions() {
    return [...this.#questions.values()]
  }

  addProblem(row: number, message: string, cell?: ImportProblem['cell']) {
    this.problems.push({ row, message, cell })
  }

  /** Records one question per `key`. Returns the user's answer, or the first key of `labels`. */
  askQuestion<Value extends string>(
    key: string,
    row: number,
    text: string,
    labels: Record<Value, string>,
  ): Value {
    const values = Object.keys(labels) as [Value, ...Value[]]
    const selected = values.find((value) => value === this.answers[key]) ?? values[0]
    const options = values.map((value) => ({ value, label: labels[value] }))
    if (!this.#questions.has(key)) this.#questions.set(key, { key, row, text, options, selected })
    return selected
  }
}
