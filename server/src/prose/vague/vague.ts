import type { Stretch } from "../../language/tokens.ts";
import type { Usage } from "./usage.ts";

export interface Vague extends Stretch {
  /** `quality` is an adjective before its noun. `length` is of a text. `subject` names a limit and gives none. */
  kind: "count" | "time" | "quality" | "length" | "subject" | "amount";
  usage: Usage;
  /** The index of the noun whose value is missing. */
  noun?: number;
  /** So plainly vague that it is reported even where only the plainest wording is judged. */
  isPlain: boolean;
}
