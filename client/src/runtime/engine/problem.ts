export type ProblemCode =
  // The call was wrong, and no run was started or changed.
  | "usage"
  | "missing-input"
  | "missing-column"
  | "unknown-run"
  | "busy"
  | "other-address"
  // The model service.
  | "missing-key"
  | "bad-key"
  | "unknown-model"
  | "rate-limit"
  | "overloaded"
  | "connection"
  | "timeout"
  | "rejected-request"
  | "cut-prompt"
  // What the model wrote.
  | "cut-off"
  | "runaway"
  | "refusal"
  | "empty-reply"
  | "invalid-handoff"
  // A test's run that says nothing of its chain.
  | "not-recorded"
  | "no-consent"
  | "stopped"
  // Everything else.
  | "budget"
  | "tool"
  | "agent"
  | "workers"
  | "too-large"
  | "run-file"
  | "result-file"
  | "internal";

/** `message` names the cause and the next step. `code` lets a view add a button or a command of its own. */
export interface Problem {
  code: ProblemCode;
  message: string;
  /** The cure is in the prompt's file, and a resume keeps the prompt as it was. */
  needsRerun?: boolean;
}

export class RunError extends Error implements Problem {
  /** What a run file holds in place of a message that names an address. */
  storedMessage?: string;

  constructor(
    readonly code: ProblemCode,
    message: string,
    /** Present when the same request may well succeed later. */
    readonly retry?: { afterMs?: number },
  ) {
    super(message);
  }
}

/** A fault of the prompt that shows only once it runs. */
export class PromptError extends RunError {}

/** How much of what a service or a server says goes into a message. */
export const LONGEST_DETAIL = 400;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `fetch failed` says nothing, and the error beneath it does. */
export function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : messageOf(error);
}
