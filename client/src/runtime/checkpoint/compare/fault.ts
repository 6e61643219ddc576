import type { Excerpt } from "../excerpt.ts";
import type { Entry } from "../origins/entries.ts";
import { type Part, type Region, textIn } from "../parts.ts";
import type { Received } from "../received.ts";
import type { Task } from "../task.ts";
import type { OutputPlace, Turn, ValueFinding } from "../types.ts";
import type { Value } from "../values/value.ts";
import type { WordSet } from "../values/words.ts";

/** The two sides of a turn, cut up for comparing. */
export interface Comparison {
  turn: Turn;
  task: Task;
  received: Received;
  parts: Part[];
  /** Each part as a whole. */
  regions: Region[];
  entries: Entry[];
  entryOf(value: Value): Entry;
  /** Whether the output states a received value anywhere. */
  states(value: Value): boolean;
  /** Every word of the output. */
  words(): WordSet;
  fieldsNamed(name: WordSet): Region[];
  linesNamed(name: WordSet): Region[];
  isKept(part: Part): boolean;
  /** Set by a check that a limit has stopped, so that the person is told. */
  isCutShort: boolean;
}

/** A finding that still points into the texts. */
export interface Fault extends Pick<ValueFinding, "kind" | "subject" | "holds" | "name" | "expected" | "quotation"> {
  from?: Part;
  at?: Excerpt;
  /** The values at fault, when they are more than those at `at`. */
  values?: Value[];
  /** For what is lost: where it should have been. */
  place?: OutputPlace;
  /** `expected` is no replacement for the text at fault, which is a whole sentence, say. */
  isLoose?: boolean;
  /** It is about a kept value or a critical fact, which no account can excuse. */
  isFirm?: boolean;
  /** The role's task allows it, so it is at most shown with the role's reason. */
  isAllowed?: boolean;
  /** The role may have worked the value out in a way that cannot be checked, so it is only shown. */
  isUnchecked?: boolean;
}

/** A critical fact is missing. `field` is where it should have been. */
export function lossOf(fact: Region, holds: boolean, field?: Region): Fault {
  const place = field?.part.place;
  return { kind: "lost", subject: "fact", holds, isFirm: true, from: fact.part, expected: textIn(fact), place };
}
