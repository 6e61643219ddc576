import type { Sentence } from "../../text/prose.ts";
import type { Range } from "../../text/span.ts";

/** The text at fault, on one line, for a message. */
export function excerpt({ passage }: Sentence, { start, end }: Range): string {
  return passage.text
    .slice(start, end)
    .replace(/[*_]{2,}/g, "")
    .replace(/\s+/g, " ");
}
