import { WORDS } from "../../../../server/src/lexicon/values/index.ts";
import { hasPhrase } from "../../../../server/src/text/phrases.ts";
import { keyAt, type Stretch } from "../../../../server/src/text/tokens.ts";
import { endsSentence, sentenceAround } from "../parts.ts";
import type { Scan } from "../values/read.ts";

const REACH = 5;

/** Whether a negation governs these very words: "not allergic", "no known allergy", «аллергии на латекс нет». */
export function isDenied(source: Scan, words: Stretch, isPartOfIt: (key: string) => boolean): boolean {
  const { tokens } = source;
  const isPassable = (at: number): boolean =>
    WORDS.negationFillers.has(keyAt(tokens, at)) || isPartOfIt(keyAt(tokens, at));
  for (let at = words.from; at > words.from - REACH; at--) {
    const isNegation = [1, 2].some((length) => at >= length && WORDS.negationsBefore.endAt(tokens, at - length) === at);
    if (isNegation) return keyAt(tokens, at) !== ":";
    if (!isPassable(at - 1)) break;
  }
  for (let at = words.to; at < words.to + REACH; at++) {
    const end = WORDS.negationsAfter.endAt(tokens, at);
    // In "penicillin: no reaction since" the "no" starts a phrase of its own.
    const startsPhrase =
      /^(no|нет|отсутств.*)$/.test(keyAt(tokens, at)) &&
      tokens[end]?.kind === "word" &&
      !WORDS.functionWords.has(keyAt(tokens, end)) &&
      !isPassable(end);
    if (end > 0) return !startsPhrase;
    if (endsSentence(source, at) || !isPassable(at)) break;
  }
  return false;
}

/** Any negation in the sentence: enough to agree with a value that is itself a denial. */
export function isNearDenial(source: Scan, words: Stretch): boolean {
  const { from, to } = sentenceAround(source, words);
  return [WORDS.negationsBefore, WORDS.negationsAfter].some((list) => hasPhrase(source.tokens, list, from, to));
}
