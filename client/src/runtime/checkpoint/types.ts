import type { Kept } from "#compiler";
import type { Range } from "#language";

export interface Cell {
  /** `null` is "not stated". */
  value: string | number | boolean | null;
  /** The value as it was written, which is what later roles get. */
  text?: string;
  reason?: string;
  /** The words of a long input that the value was taken from. */
  quote?: string;
}

/** A handoff, or a final answer: no records and only `text`. */
export interface Output {
  records: Record<string, Cell>[];
  text?: string;
}

/** What a role says of its own work. It is audited, not believed. */
export interface Account {
  /** Received rows that the role did not pass on, each by what identifies it. */
  leftOut: { row: string; why: string }[];
  /** Received values that the role changed on purpose. */
  changed: { from: string; to: string; why: string }[];
  /** Figures that the role worked out, each with its arithmetic: `$60` and `2 × 30`. */
  derived: { value: string; working: string }[];
  /** Values that the role took from a long text, each with the source's words. */
  taken: { value: string; quote: string }[];
}

/** One role's turn: all that it received, and what it made of it. */
export interface Turn {
  /** The role's own section. It tells which values the role is to choose. */
  task: string;
  /** Any other text that it saw: the shared text, earlier sections, tool results, a person's answers and notes. */
  background?: string[];
  inputs: Record<string, string>;
  /** Earlier handoffs in the chain's order, cut down to the fields that the role received. */
  handoffs?: { role: string; output: Output }[];
  /** The chain's `keep`: values that must not change, and are owed only where the role has a field for them. */
  keep?: Kept[];
  /** The role's own `keep`: values that it must pass on. */
  owes?: Kept[];
  /** Fields of this output that need a quotation, from `fieldsToQuote`. */
  quoted?: string[];
  output: Output;
  /** Absent when the reply gave none. */
  account?: Account;
}

/** A place in an output. With no `field`, it is the output's `text`. */
export interface OutputPlace {
  field?: string;
  /** An index into `records`. */
  record?: number;
}

export interface ValueFinding extends OutputPlace {
  kind: "changed" | "lost" | "invented";
  /** True when the run must wait for a person, false for a warning. */
  holds: boolean;
  /** The input or earlier field that changed or was lost. */
  source?: Kept;
  /** The value as it was received. Absent for `invented`. */
  expected?: string;
  /** The value as the output writes it. Absent for `lost`. */
  found?: string;
  /** Set when the fault is in a kept field's quotation: there is none, or no input has those words. */
  quotation?: "missing" | "not-in-input";
}

/** A value with no source that the role was told to choose. */
export interface Proposal extends OutputPlace {
  text: string;
}

export interface CheckResult {
  findings: ValueFinding[];
  proposed: Proposal[];
}

/** How a final answer falls short. `text` is the hedge as written, or the name of the missing part. */
export interface ClosureFault {
  kind: "hedge" | "missing-part";
  text: string;
}

export interface Occurrence extends Range {
  text: string;
}

export interface Amount extends Range {
  value: number;
  unit?: string;
  /** The number as it is written, without its sign and its unit. */
  numeral: string;
  isMoney: boolean;
}
