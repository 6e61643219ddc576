// What a sender, the workflow and a worker say to one another. Histories outlive a release: only ever add.
import type { Budget } from "#compiler";
import type { Decision, Problem, RunStatus } from "#runtime";

/** Its id is the run's, and its argument is the events so far, as `packed` gives them. */
export const WORKFLOW = "rolechainRun";
/** Carries an `Order`, or `HALT`. One signal has both, because a workflow may see two signals out of their order. */
export const ORDER_SIGNAL = "order";
/** Drops the orders that wait, and ends the one at work once its requests in flight are answered. */
export const HALT = "halt";
/** Carries a `Piece`. */
export const EVENTS_SIGNAL = "events";

export const LEAST_SILENCE_MS = 10_000;

/** Asks a worker to take the run as far as it can go. Its id is also that of the activity which does so. */
export interface Order {
  id: string;
  decision?: Decision;
  gate?: string;
  /** The most that the run may have spent by the end, where a table has a budget. */
  ceiling?: Budget;
  /** How long a worker may be silent before it is given up for lost. */
  silenceMs?: number;
}

export interface Outcome {
  status?: RunStatus;
  /** Why the worker would not begin. The run is as it was. */
  refusal?: Problem;
  /** The run stopped at its `ceiling`. */
  isShort?: boolean;
}

/** A stretch of the lines that one attempt at an order adds to the run. It may end in the middle of a line. */
export interface Piece {
  order: string;
  attempt: number;
  /** Counts from 0 in each attempt. */
  index: number;
  text: string;
}
