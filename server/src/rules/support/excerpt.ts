import type { Range } from "../../language/span.ts";
import type { Sentence } from "../../prose/prose.ts";

/** The text at fault, on one line, for a message. */
export function excerpt({ passage }: Sentence, { start, end }: Range): string {
  return passage.text
    .slice(start, end)
    .replace(/[*_]{2,}/g, "")
    .replace(/\s+/g, " ");
}
