/**
 * A limit on the work that goes into some odds. Work is charged before it is done, and whether or not its result is in
 * a cache, so the same attack always has odds or always lacks them.
 */

class OverBudget extends Error {}

/** A step is about as much work as adding one chance to a map. */
export class Budget {
  private readonly seen = new Set<string>();

  constructor(private steps = Infinity) {}

  spend(steps: number): void {
    this.steps -= steps;
    if (this.steps < 0) throw new OverBudget();
  }

  /** True only the first time, for work whose result is used again. */
  isNew(key: string): boolean {
    if (this.seen.has(key)) return false;
    this.seen.add(key);
    return true;
  }
}

/** For drawing a dialog, which happens at every key, and for one press of Suggest. */
export const MOST_STEPS = { dialog: 1_200_000, suggest: 2_500_000 };

/** The work's result, or "tooLarge" if it would take more steps than these. */
export function withinBudget<Result>(steps: number, work: (budget: Budget) => Result): Result | "tooLarge" {
  try {
    return work(new Budget(steps));
  } catch (error) {
    if (error instanceof OverBudget) return "tooLarge";
    throw error;
  }
}
