import { skipPhrases } from "../../language/phrases.ts";
import { rangeOf } from "../../language/tokens.ts";
import { isClauseBreak } from "../../prose/orders.ts";
import type { Prose, Sentence } from "../../prose/prose.ts";

const OPENING_SENTENCES = 6;

/** The sentences near the start that say who the model is, each cut to begin where it says so. */
export function identitySentences(prose: Prose): Sentence[] {
  return prose.sentences.slice(0, OPENING_SENTENCES).flatMap((sentence, index) => {
    const from = identityStart(sentence, index <= 1);
    if (from === undefined) return [];
    const tokens = sentence.tokens.slice(from);
    return [{ ...sentence, ...rangeOf(tokens), tokens }];
  });
}

function identityStart({ tokens, lexicon }: Sentence, isOpening: boolean): number | undefined {
  const { identity, layout } = lexicon;
  for (let start = 0; start < Math.min(tokens.length, 8); start++) {
    if (start > 0 && !isClauseBreak(tokens[start - 1])) continue;
    const at = skipPhrases(tokens, layout.transitions, start);
    // "You run the payments team" says who, but only as a role's first words.
    const after = identity.openers.endAt(tokens, at) || (isOpening ? identity.addressees.endAt(tokens, at) : 0);
    if (after > 0 && tokens[after] && !identity.plumbing.hasAt(tokens, after)) return at;
  }
  return undefined;
}
