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
  /** What the role wrote beside its fields. */
  notes?: string;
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
  role?: string;
  /** The output is the final answer, so no later role can make up for what it leaves out. */
  isLast?: boolean;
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
  /** Set when the place is the reason beside the field's value, or the role's notes. */
  aside?: "reason" | "notes";
}

/** Where a role received a value: in an input, or at a place in an earlier role's output. */
export type Source = { input: string } | ({ role: string } & OutputPlace);

export interface ValueFinding extends OutputPlace {
  kind: "changed" | "lost" | "invented";
  /** What it is about, when that is more than a single value. */
  subject?: "row" | "fact" | "sum" | "quotation" | "experience";
  /** True when the fault is sure and the run must wait, false for a warning. */
  holds: boolean;
  /** The role that did it. */
  role?: string;
  source?: Source;
  /** What the value belongs to, when the source's name does not say: a row, or a label inside a text. */
  name?: string;
  /** The value as it was received, or the right result of a sum. */
  expected?: string;
  /** The value as the output writes it. Absent for `lost`. */
  found?: string;
  /** Where `found` stands in the text at its place. Given only when putting `expected` there restores the value. */
  range?: Range;
  /** The reason that the role gave, which does not excuse it. */
  reason?: string;
  /** Set when the fault is in the quotation given for a value: there is none, or no source has those words. */
  quotation?: "missing" | "not-in-input";
}

/** What a role was free to do, for a person to confirm. It is no finding. */
export interface Proposal extends OutputPlace {
  text: string;
  /**
   * The role was told to choose the value or to know it, worked it out in a way that cannot be checked, changed it on
   * purpose, or left this row out. `not-compared` tells that a limit cut the comparison short, and its `text` is the
   * number of values in the output. Absent in runs that 0.1.0 saved.
   */
  why?: "chosen" | "known" | "unchecked" | "changed" | "left-out" | "not-compared";
  /** For `changed`: the value that the role received. */
  was?: string;
  /** What the role's account says. */
  reason?: string;
}

export interface CheckResult {
  findings: ValueFinding[];
  proposed: Proposal[];
}

/** How a final answer falls short. `text` is the hedge or the announcement as written, or the name of the missing part. */
export interface ClosureFault {
  kind: "hedge" | "missing-part" | "announcement";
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
