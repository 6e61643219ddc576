import { keyAt, remember } from "#language";
import type { Part } from "../parts.ts";
import type { Value } from "../values/value.ts";

/** A value of the output, and where it stands. */
export interface Entry {
  part: Part;
  value: Value;
  line: number;
  /** The field, and the column of a table inside it. */
  column: string;
}

/** `minor` has no source and needs none, like a count of items. */
export type Origin = "received" | "derived" | "proposed" | "minor" | "unknown";

export interface Traced extends Entry {
  origin: Origin;
}

/** The result is cached, so call it only after tracing has finished. */
export const originsOf = remember((entries: Traced[]) => new Map(entries.map(({ value, origin }) => [value, origin])));

export function entriesOf(parts: Part[]): Entry[] {
  let line = 0;
  return parts.flatMap((part) => {
    let [at, cell] = [0, 0];
    line++;
    return part.values.map((value) => {
      for (; at < value.from; at++) {
        if (keyAt(part.tokens, at) === "\n") [line, cell] = [line + 1, 0];
        else if (keyAt(part.tokens, at) === "|") cell++;
      }
      return { part, value, line, column: `${cell} ${part.label ? part.place.field : ""}` };
    });
  });
}
