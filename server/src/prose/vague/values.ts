// Whether a vague word has its value beside it.

import { hasPhrase } from "../../language/phrases.ts";
import { isClauseBreak, isStatement, ordersIn, verbEnd } from "../orders.ts";
import type { Sentence } from "../prose.ts";
import type { Vague } from "./vague.ts";

export const NEAR = 4;

export function isValueAt({ tokens, lexicon: { layout, grammar } }: Sentence, at: number): boolean {
  const token = tokens[at];
  // The 2 of "Role 2" counts nothing.
  if (token?.kind === "number") return !layout.roleWords.or(layout.stepWords).hasAt(tokens, at - 1);
  return (
    token?.kind === "slot" ||
    (token?.kind === "word" && !grammar.word.one.has(token.key) && grammar.numberWords.hasAt(tokens, at))
  );
}

export function hasValueBeside(sentence: Sentence, vague: Vague, next: Sentence | undefined): boolean {
  const { tokens, lexicon } = sentence;
  const { vagueness, grammar } = lexicon;
  // A request for a value counts only before the next order: not in "price it fairly and round to a pound".
  const laterWork = ordersIn(sentence).find(
    (order) => order.at > vague.to && !verbEnd(sentence, order, lexicon.results.recordingVerbs),
  );
  if (hasPhrase(tokens, vagueness.valueRequests, 0, laterWork?.at)) return true;
  const first = Math.min(vague.from, vague.noun ?? vague.from);
  const isJoined = (from: number, to: number): boolean =>
    ordersIn(sentence).some(({ at }) => at > from && at < to) || hasPhrase(tokens, grammar.listJoiners, from, to);
  for (let at = Math.max(0, first - NEAR); at < tokens.length; at++) {
    const isNamed = vague.usage.kind !== "test" && at >= vague.to && vagueness.namedValues.endAt(tokens, at) > 0;
    if (!isValueAt(sentence, at) && !isNamed) continue;
    // "A few deals from [the rate table]" has a source and no count.
    if (vague.kind === "count" && at > vague.to + 1 && tokens[at]?.kind === "slot" && !isClauseBreak(tokens[at - 1]))
      continue;
    // "A short post about {topic}" has a subject and no length.
    const isSubject = tokens[at]?.kind === "slot" && lexicon.results.aboutWords.hasAt(tokens, at - 1);
    if (vague.kind === "length" && isSubject && !vagueness.lengthUnits.hasAt(tokens, at + 1)) continue;
    // "A few clips, each under 30 seconds" still has no count.
    if (vague.kind === "count" && hasPhrase(tokens, lexicon.results.eachItem, vague.to, at + 3)) break;
    if (at < vague.to) {
      if (!isJoined(at, first) && (at >= first - 2 || isLinked(sentence, at, first))) return true;
    } else if (!isJoined(vague.to, at) || isRestated(sentence, vague, at)) {
      if ((at <= vague.to + 1 && !isNamed) || isLinked(sentence, Math.max(vague.to, at - NEAR), at)) return true;
    }
  }
  // "Keep it short. 80 words at most."
  const isAfterthought =
    next !== undefined &&
    next.tokens.length <= 9 &&
    ordersIn(next).length === 0 &&
    (!isStatement(next) || hasPhrase(next.tokens, vagueness.definers) || statesLength(next));
  return (
    isAfterthought &&
    (next.lineIndex === sentence.lineIndex || tokens.at(-1)?.key === ":") &&
    next.tokens.some((_, at) => isValueAt(next, at))
  );
}

/** A bracket or a dash leads to a value by itself. After a comma it has to come at once. */
function isLinked({ tokens, lexicon }: Sentence, from: number, to: number): boolean {
  const between = tokens.slice(from, to);
  return (
    hasPhrase(tokens, lexicon.vagueness.valueLinks, from, to) ||
    between.some(({ key }) => /^[<>≤≥=~:—(]$/.test(key)) ||
    between.slice(-2).some(isClauseBreak)
  );
}

/** In "keep it short and friendly: 80 words" the value follows the whole phrase. */
function isRestated({ tokens, lexicon }: Sentence, vague: Vague, valueAt: number): boolean {
  const to = Math.min(valueAt, vague.to + 5);
  return (
    tokens.slice(vague.to, to).some(({ key }) => /^[:—(]$/.test(key)) ||
    hasPhrase(tokens, lexicon.vagueness.restatements, vague.to, to)
  );
}

/** "At most 80 words". */
export function statesLength(sentence: Sentence): boolean {
  const { tokens, lexicon } = sentence;
  return tokens.some(
    ({ key }, at) =>
      lexicon.vagueness.lengthUnits.has(key) &&
      (key.includes("-") ||
        [1, 2, 3].some(
          (back) => isValueAt(sentence, at - back) || lexicon.grammar.numberWords.hasAt(tokens, at - back),
        )),
  );
}
