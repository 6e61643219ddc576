import type { Stretch } from "../../language/tokens.ts";
import type { Setting } from "./setting.ts";

export interface Vague extends Stretch {
  /** `quality` is an adjective before its noun. `length` is of a text. `subject` names a limit and gives none. */
  kind: "count" | "time" | "quality" | "length" | "subject" | "amount";
  setting: Setting;
  /** The index of the noun whose value is missing. */
  noun?: number;
  /** A fault in any prose, and not only in a prompt that has been written to a standard. */
  isPlain: boolean;
}
