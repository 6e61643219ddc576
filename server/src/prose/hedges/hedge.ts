import { hasPhrase } from "../../language/phrases.ts";
import type { Stretch } from "../../language/tokens.ts";
import type { Sentence } from "../prose.ts";

export interface Hedge extends Stretch {
  /** `aside` can be lifted out. `opener` stands in place of the order's own form. `evasion` has no known rewrite. */
  kind: "aside" | "opener" | "evasion";
  /** For an opener: the index of the verb that it governs. */
  verb?: number;
}

/** "Try to parse it; if that fails, say so" is a real condition. */
export function hasFallback({ tokens, lexicon }: Sentence, from: number, next: Sentence | undefined): boolean {
  const { fallbacks } = lexicon.hedges;
  return hasPhrase(tokens, fallbacks, from) || (next !== undefined && fallbacks.endAt(next.tokens, 0) > 0);
}
