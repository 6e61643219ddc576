import { keyAt } from "#language";
import type { Part } from "../parts.ts";
import type { Proposal } from "../types.ts";
import type { Value } from "../values/value.ts";

/**
 * `derived` follows from working that the output or its account shows. `possible` is reached by some arithmetic, which
 * may be chance. `minor` has no source and needs none, like a count of items.
 */
export type Origin = "received" | "derived" | "possible" | "proposed" | "minor" | "unknown";

export interface Miscount<Result = number> {
  result: Result;
  isSure: boolean;
  /** The figure is the sum with one line of the list left out. */
  lacksLine?: boolean;
}

/** A value of the output, where it stands, and where it came from. */
export interface Entry {
  part: Part;
  value: Value;
  /** The fields of one row among several share a line. */
  line: number;
  origin: Origin;
  /** For `proposed`. */
  why?: Proposal["why"];
  /** For a figure that is not what its sum comes to. A date or a time is given as text. */
  miscount?: Miscount<number | string>;
  /** An operand of the working in the role's account that is a wrong copy. */
  strayOperand?: Value;
}

/** A wrong sum counts, so that what follows from it is not reported again. */
export function isAccountedFor({ origin, miscount }: Entry): boolean {
  return origin !== "unknown" || miscount !== undefined;
}

export function entriesOf(parts: Part[]): Entry[] {
  const hasRows = parts.some(({ place }) => place.record);
  let line = 0;
  return parts.flatMap((part, index) => {
    let at = 0;
    if (!hasRows || part.place.record !== parts[index - 1]?.place.record) line++;
    return part.values.map((value): Entry => {
      for (; at < value.from; at++) if (keyAt(part.tokens, at) === "\n") line++;
      return { part, value, line, origin: "unknown" };
    });
  });
}
