// Tells when many runs on one service should stop together.
import type { Problem, ProblemCode } from "../engine/problem.ts";

/** No other run would fare better. */
export const FATAL: ProblemCode[] = ["missing-key", "bad-key", "unknown-model", "other-address", "run-file", "workers"];
/** The service is down or the quota is spent, once this many runs in a row have run out of tries. */
const OUTAGES: ProblemCode[] = ["rate-limit", "overloaded", "connection"];
const OUTAGE_RUNS = 5;

export class Outages {
  private inARow = 0;

  /** Takes how each run ended, in turn. */
  isHopeless(problem: Problem | undefined): boolean {
    this.inARow = problem && OUTAGES.includes(problem.code) ? this.inARow + 1 : 0;
    return problem !== undefined && (FATAL.includes(problem.code) || this.inARow >= OUTAGE_RUNS);
  }
}
