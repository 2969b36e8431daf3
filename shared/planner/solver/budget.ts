const DEADLINE_CHECK_INTERVAL = 2_000

/** Limits a search by step count, which is deterministic, and optionally by a deadline. */
export class SearchBudget {
  private stepsSinceCheck = 0

  constructor(
    private remainingSteps: number,
    private readonly isPastDeadline: () => boolean = () => false,
    private readonly parent?: SearchBudget,
  ) {}

  get isExhausted(): boolean {
    return this.remainingSteps <= 0 || (this.parent?.isExhausted ?? false)
  }

  spend(stepCount: number): void {
    this.remainingSteps -= stepCount
    this.parent?.spend(stepCount)
    this.stepsSinceCheck += stepCount
    if (this.stepsSinceCheck < DEADLINE_CHECK_INTERVAL) return
    this.stepsSinceCheck = 0
    if (this.isPastDeadline()) this.remainingSteps = 0
  }

  /** Returns a budget of at most `stepCount` steps, which are also charged to this budget. */
  createChild(stepCount: number): SearchBudget {
    return new SearchBudget(stepCount, undefined, this)
  }
}
